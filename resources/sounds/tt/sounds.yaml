# How each Tatar sound is made. No native speaker has reviewed this; Chinese and Russian are model-translated.
æ:
  letter: ә
  made: {height: 0.08, backness: 0}
  examples: [әни, тәрәзә, бәйрәм]
  tip:
    en: Open your mouth wide with your tongue forward, as in English "cat".
    zh: 张大嘴，舌头靠前，像英语 cat 中的元音。
    ru: Откройте рот, как для «а», и продвиньте язык вперёд. Это не «я» и не «э».
e:
  letter: е, э
  made: {height: 0.62, backness: 0.25}
  examples: [эт, тел, кеше]
  tip:
    en: Make it very short and relaxed, between the vowels of "bit" and "bet". Do not glide.
    zh: 发得很短、很放松，介于英语 bit 和 bet 的元音之间，不要滑动。
    ru: Очень краткий звук между «э» и «и». Рот почти закрыт; не тяните его.
ø:
  letter: ө
  made: {height: 0.6, backness: 0.3, rounding: 0.7}
  examples: [көн, төн, өч]
  tip:
    en: Say a very short "e" with rounded lips. Keep your tongue forward, with no "r" in the sound.
    zh: 嘴唇收圆，发一个很短的 e，舌头靠前，不要卷舌。
    ru: Произнесите очень краткое «э» с округлёнными губами. Это не «ё», призвука «й» нет.
y:
  letter: ү
  made: {height: 1, backness: 0.15, rounding: 1}
  examples: [күл, сүз, үрдәк]
  tip:
    en: Say "ee", keep your tongue there, and round your lips tightly.
    zh: 先发“衣”，舌头不动，再把嘴唇收圆，接近“鱼”的韵母。
    ru: Произнесите «и» и, не двигая языком, округлите губы. Это не «ю», призвука «й» нет.
i:
  letter: и
  made: {height: 1, backness: 0}
  examples: [мин, ит, ике]
  tip:
    en: Lift your tongue high and forward, as in English "see".
    zh: 舌头抬高、靠前，像“衣”。
    ru: Как русское «и», но согласный перед ним смягчается слабее.
ɑ:
  letter: а
  made: {height: 0, backness: 0.9}
  examples: [дуслар, урман, китап]
  tip:
    en: Open wide with your tongue far back and your lips relaxed.
    zh: 张大嘴，舌头后缩，嘴唇放松。
    ru: Глубокое «а». Язык оттянут назад, губы расслаблены.
ɒ:
  letter: а
  made: {height: 0.05, backness: 1, rounding: 0.4}
  examples: [ат, бар, бала]
  tip:
    en: In a word's first syllable, say a deep "ah" with your lips a little rounded.
    zh: 在词的第一个音节里，发靠后的“啊”，嘴唇略微收圆。
    ru: В первом слоге произносите глубокое «а», слегка округлив губы.
ɤ:
  letter: ы
  made: {height: 0.55, backness: 0.8}
  examples: [кыз, кыш, балык]
  tip:
    en: Make a very short "uh" with your tongue pulled back and your lips unrounded.
    zh: 舌头后缩，嘴唇不圆，发一个很短的“呃”。
    ru: Очень краткий звук, короче и ниже русского «ы», как в конце слова «мама».
o:
  letter: о
  made: {height: 0.6, backness: 0.85, rounding: 0.7}
  examples: [тоз, кош, болыт]
  tip:
    en: Make a very short "o", close to the vowel of "book". Hold your lips still.
    zh: 发一个很短的 o，接近英语 book 中的元音，口型不要动。
    ru: Очень краткое «о», близкое к «у». Без ударения оно не переходит в «а».
u:
  letter: у
  made: {height: 1, backness: 1, rounding: 1}
  examples: [су, кул, урман]
  tip:
    en: Round your lips tightly and keep your tongue high and far back.
    zh: 嘴唇收紧成圆形，舌头抬高、靠后，像“乌”。
    ru: Как русское «у». Губы округлены, язык оттянут назад.
p:
  letter: п
  made: {place: bilabial, manner: stop}
  examples: [апа, күп, китап]
  tip:
    en: Close your lips and open them with no voice and little breath, as in "spin".
    zh: 闭上双唇再张开，声带不振动，送气要弱。
    ru: Как русское «п», без придыхания.
b:
  letter: б
  made: {place: bilabial, manner: stop, voiced: true}
  examples: [бала, баш, бабай]
  tip:
    en: Close your lips and start your voice before you open them.
    zh: 闭上双唇，先让声带振动再张开。
    ru: Как русское «б». Сомкните губы и разомкните их с голосом.
t:
  letter: т
  made: {place: alveolar, manner: stop}
  examples: [тау, ат, төн]
  tip:
    en: Press your tongue tip just behind your top teeth and let go with little breath.
    zh: 舌尖抵住上齿背再放开，送气要弱。
    ru: Как русское «т». Перед «и» и «е» не превращайте его в «ть».
d:
  letter: д
  made: {place: alveolar, manner: stop, voiced: true}
  examples: [дус, дүрт, идән]
  tip:
    en: Press your tongue tip just behind your top teeth and let go with your voice on.
    zh: 舌尖抵住上齿背再放开，声带振动。
    ru: Как русское «д». Перед «и» и «е» не превращайте его в «дь».
k:
  letter: к
  made: {place: velar, manner: stop}
  examples: [көн, кеше, күл]
  tip:
    en: Beside ә, е, ө, ү and и, make "k" well forward in your mouth, as in "key".
    zh: 与 ә、е、ө、ү、и 相邻时，在口腔靠前处发 k，像英语 key。
    ru: Рядом с ә, е, ө, ү, и произносите «к» ближе к середине нёба, как в слове «кит».
g:
  letter: г
  made: {place: velar, manner: stop, voiced: true}
  examples: [гөл, бүген, сигез]
  tip:
    en: Beside ә, е, ө, ү and и, make "g" well forward in your mouth, as in "geese".
    zh: 与 ә、е、ө、ү、и 相邻时，在口腔靠前处发浊音 g，像英语 geese。
    ru: Рядом с ә, е, ө, ү, и произносите «г» ближе к середине нёба, как в слове «гиря».
q:
  letter: к, къ
  made: {place: uvular, manner: stop}
  examples: [кара, кыз, кул]
  tip:
    en: Make "k" much further back, where the soft roof of your mouth ends.
    zh: 在更靠后的地方发 k，让舌根抵住小舌。
    ru: Произнесите «к» гораздо глубже, прижав корень языка к маленькому язычку.
ʁ:
  letter: г, гъ
  made: {place: uvular, manner: fricative, voiced: true}
  examples: [агач, тугыз, туган]
  tip:
    en: Lift the very back of your tongue as if gargling gently, and let your voice flow through.
    zh: 像轻轻漱口那样抬起舌根，让带声的气流擦过小舌。
    ru: Поднимите корень языка к язычку, как при полоскании горла, и пропустите воздух с голосом.
ʔ:
  letter: э, ь, ъ
  made: {place: glottal, manner: stop}
  examples: [тәэсир, маэмай, мәсьәлә]
  tip:
    en: Catch your breath in your throat for an instant, as in the middle of "uh-oh".
    zh: 在喉咙里短暂地憋住气，像“西安”两个字之间的停顿。
    ru: На миг перекройте воздух в горле, как в середине разговорного «не-а».
f:
  letter: ф
  made: {place: labiodental, manner: fricative}
  examples: [фикер, фән, дәфтәр]
  tip:
    en: Rest your top teeth on your lower lip and blow, with no voice.
    zh: 上齿轻触下唇，向外吹气，声带不振动。
    ru: Как русское «ф». Верхние зубы касаются нижней губы.
v:
  letter: в
  made: {place: labiodental, manner: fricative, voiced: true}
  examples: [вагон, велосипед]
  tip:
    en: In words from Russian, rest your top teeth on your lower lip and make it buzz.
    zh: 在俄语借词中，上齿轻触下唇，声带振动。
    ru: В заимствованиях из русского это обычное «в». Зубы касаются нижней губы.
s:
  letter: с
  made: {place: alveolar, manner: fricative}
  examples: [су, сүз, дус]
  tip:
    en: Keep your tongue behind your teeth and hiss, with no voice.
    zh: 舌头留在牙齿后面，发出“嘶”声，声带不振动。
    ru: Как русское «с», без сильного смягчения.
z:
  letter: з
  made: {place: alveolar, manner: fricative, voiced: true}
  examples: [зур, кызыл, тәрәзә]
  tip:
    en: Make "s" and turn your voice on, so that it buzzes.
    zh: 先发 s，再让声带振动。
    ru: Как русское «з», без сильного смягчения.
ʃ:
  letter: ш
  made: {place: postalveolar, manner: fricative, rounding: 0.4}
  examples: [баш, кеше, шәһәр]
  tip:
    en: Lift your tongue tip behind the ridge and say "shh". It is darker than the sound of ч.
    zh: 舌尖抬到齿龈后面发 sh，音色比 ч 低沉。
    ru: Как русское «ш», с поднятым кончиком языка. Не смешивайте его с мягким татарским ч.
ʒ:
  letter: ж
  made: {place: postalveolar, manner: fricative, voiced: true, rounding: 0.4}
  examples: [журнал, жираф, аждаһа]
  tip:
    en: Say "shh" with your voice on, as in "measure". It is darker than the sound of җ.
    zh: 发 sh 并让声带振动，音色比 җ 低沉。
    ru: Как русское твёрдое «ж». Не смешивайте его с мягким җ.
ɕ:
  letter: ч
  made: {place: alveolopalatal, manner: fricative}
  examples: [чәй, чәчәк, агач]
  tip:
    en: Say a soft "sh" while smiling, with your tongue tip down. Do not start it with a "t".
    zh: 像汉语“西”的声母 x，舌尖放低，前面不要加 t。
    ru: Произносите как краткое «щ», без «т» в начале.
ʑ:
  letter: җ
  made: {place: alveolopalatal, manner: fricative, voiced: true}
  examples: [җир, җәй, җиде]
  tip:
    en: Make the soft middle sound of "measure" while smiling. Do not start it with a "d".
    zh: 发汉语“西”的声母 x 并让声带振动，前面不要加 d。
    ru: Очень мягкое «жь», как в слове «дрожжи», без «д» в начале.
x:
  letter: х
  made: {place: uvular, manner: fricative}
  examples: [хат, халык, рәхмәт]
  tip:
    en: Lift the back of your tongue and let the air scrape past it, as in Scottish "loch".
    zh: 抬起舌根，让气流摩擦而出，比“喝”的声母更靠后。
    ru: Как русское «х», но глубже, у маленького язычка.
h:
  letter: һ
  made: {place: glottal, manner: fricative}
  examples: [һава, һәм, шәһәр]
  tip:
    en: Just breathe out, as in English "hat". Nothing scrapes.
    zh: 只需轻轻哈气，像英语 hat，不要有摩擦声。
    ru: Лёгкий выдох, как на зеркало. Не поднимайте язык, иначе получится «х».
m:
  letter: м
  made: {place: bilabial, manner: nasal, voiced: true}
  examples: [мин, алма, мәктәп]
  tip:
    en: Close your lips and hum through your nose.
    zh: 闭上双唇，用鼻子哼音。
    ru: Как русское «м». Губы сомкнуты, звук идёт через нос.
n:
  letter: н
  made: {place: alveolar, manner: nasal, voiced: true}
  examples: [әни, көн, ун]
  tip:
    en: Press your tongue tip behind your top teeth and hum through your nose.
    zh: 舌尖抵住上齿背，发前鼻音。
    ru: Как русское «н». Кончик языка прижат за верхними зубами.
ŋ:
  letter: ң
  made: {place: velar, manner: nasal, voiced: true}
  examples: [таң, яңа, мең]
  tip:
    en: Lift the back of your tongue and hum through your nose, as in "sing". Add no "g" after it.
    zh: 抬起舌根发后鼻音，像“昂”的结尾，后面不要加 g。
    ru: Прижмите заднюю часть языка к нёбу и направьте звук через нос. Это один звук, а не «нг».
r:
  letter: р
  made: {place: alveolar, manner: trill, voiced: true}
  examples: [кара, бер, рәхмәт]
  tip:
    en: Let your tongue tip tap or flutter on the ridge behind your top teeth.
    zh: 让舌尖在上齿龈处轻弹或颤动。
    ru: Как русское «р». Кончик языка дрожит у бугорков за зубами.
l:
  letter: л
  made: {place: alveolar, manner: lateral, voiced: true}
  examples: [бала, тел, күл]
  tip:
    en: Touch the ridge behind your top teeth. It is dark, as in "full", beside а, о, у and ы, and light elsewhere.
    zh: 舌尖抵住上齿龈。与 а、о、у、ы 相邻时音色较暗，其余情况较亮。
    ru: Рядом с а, о, у, ы звук твёрдый, с остальными гласными — полумягкий.
w:
  letter: в, у, ү
  made: {place: velar, manner: approximant, voiced: true, rounding: 1}
  examples: [авыл, вакыт, тау]
  tip:
    en: Round your lips as in English "we". Your teeth must not touch your lip.
    zh: 像发“乌”那样收圆嘴唇，牙齿不要碰到嘴唇。
    ru: Округлите губы, как для краткого «у». Зубы не касаются губы.
j:
  letter: й
  made: {place: palatal, manner: approximant, voiced: true}
  examples: [ай, йорт, яз]
  tip:
    en: Lift the middle of your tongue, as at the start of English "yes".
    zh: 抬起舌面，像“呀”开头的音。
    ru: Как русское «й». Средняя часть языка поднята к нёбу.
ts:
  letter: ц
  made: {place: alveolar, manner: affricate}
  examples: [цирк, концерт, цех]
  tip:
    en: In words from Russian, say "t" and "s" as one sound, as at the end of "cats".
    zh: 在俄语借词中，把 t 和 s 连成一个音，类似“次”的声母。
    ru: Как русское «ц»; встречается только в заимствованиях.
tɕ:
  letter: ч
  made: {place: alveolopalatal, manner: affricate}
  examples: [почта, чемодан]
  tip:
    en: In words from Russian, say a soft "ch", as in "cheese".
    zh: 在俄语借词中，发类似“七”的声母的音。
    ru: Как русское «ч»; так оно звучит в заимствованиях.
ɕː:
  letter: щ
  made: {place: alveolopalatal, manner: fricative}
  examples: [щётка, борщ, плащ]
  tip:
    en: In words from Russian, hold a long, soft "sh".
    zh: 在俄语借词中，把“西”的声母拉长。
    ru: Как русское долгое «щ»; встречается только в заимствованиях.
