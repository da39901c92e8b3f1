# How each English sound is made, with example words and a tip. Chinese and Russian are model-translated.
i:
  made: {height: 1, backness: 0}
  examples: [see, green, team]
  tip:
    en: Spread your lips in a smile, lift your tongue high and forward, and hold the sound.
    zh: 嘴角向两边展开，像在微笑；舌头抬高、靠前，把音拉长。
    ru: Растяните губы в улыбке, поднимите язык высоко и вперёд и потяните звук.
ɪ:
  made: {height: 0.72, backness: 0.18}
  examples: [sit, big, fish]
  tip:
    en: Keep it short and relaxed. Do not smile, and let your tongue sit a little lower than in "see".
    zh: 发得短而放松。不要咧嘴，舌位比 see 稍低。
    ru: Звук короткий и расслабленный, между «и» и «ы». Не улыбайтесь; язык чуть ниже, чем в see.
eɪ:
  made: {height: 0.5, backness: 0, glide: {height: 0.9, backness: 0.05}}
  examples: [day, make, rain]
  tip:
    en: Start with your mouth half open, then close it into a small smile as the sound glides up.
    zh: 先半张开嘴，再慢慢合拢成微笑，让声音滑上去，类似“诶”。
    ru: Начните с «э» и плавно перейдите к лёгкому «и», прикрывая рот.
ɛ:
  made: {height: 0.42, backness: 0.05}
  examples: [bed, ten, head]
  tip:
    en: Open your mouth about one finger wide, with your tongue forward. Keep it short and still.
    zh: 嘴张开约一指宽，舌头靠前。发音要短，口型不要滑动。
    ru: Откройте рот на ширину пальца, язык впереди. Это короткое «э»; не смягчайте согласный перед ним.
æ:
  made: {height: 0.05, backness: 0}
  examples: [cat, bad, hand]
  tip:
    en: Drop your jaw two fingers wide and spread your lips. Keep your tongue tip behind your lower teeth.
    zh: 下巴张开约两指宽，嘴角向两边拉开，舌尖抵住下齿。
    ru: Опустите челюсть на два пальца и растяните губы. Кончик языка у нижних зубов; звук между «э» и «а».
ɑ:
  made: {height: 0, backness: 0.9}
  examples: [hot, father, stop]
  tip:
    en: Open wide, as for the doctor. Your tongue lies low and back, and your lips are relaxed.
    zh: 像看医生时说“啊”那样张大嘴，舌头放低、后缩，嘴唇放松。
    ru: Откройте рот широко, как у врача. Язык лежит низко и оттянут назад, губы не округлены.
ɔ:
  made: {height: 0.25, backness: 1, rounding: 0.5}
  examples: [saw, talk, more]
  tip:
    en: Drop your jaw, pull your tongue back and round your lips a little. Hold them still.
    zh: 放低下巴，舌头后缩，嘴唇略微收圆，并保持口型不动。
    ru: Опустите челюсть, оттяните язык назад и слегка округлите губы. Не меняйте их положения.
oʊ:
  made: {height: 0.45, backness: 0.9, rounding: 0.65, glide: {height: 0.85, backness: 0.95}}
  examples: [go, home, boat]
  tip:
    en: Start with loosely rounded lips, then close them into a small circle as you speak.
    zh: 先把嘴唇放松地收圆，再边发音边缩成小圆，类似“欧”。
    ru: Начните с «о» и плавно сведите губы в маленький кружок, как для «у».
ʊ:
  made: {height: 0.7, backness: 0.75, rounding: 0.45}
  examples: [book, good, put]
  tip:
    en: Keep it short, with soft lips that are only slightly rounded. Do not push them forward.
    zh: 发音要短，嘴唇放松、微微收圆，不要向前噘。
    ru: Короткое «у» с расслабленными, чуть округлёнными губами. Не вытягивайте их вперёд.
u:
  made: {height: 1, backness: 0.9, rounding: 1}
  examples: [food, blue, moon]
  tip:
    en: Push your lips forward into a tight circle, lift your tongue high and hold the sound.
    zh: 嘴唇向前噘成紧紧的小圆，舌头抬高，把音拉长。
    ru: Вытяните губы в узкий кружок, поднимите язык высоко и потяните звук.
ʌ:
  made: {height: 0.3, backness: 0.62}
  examples: [cup, sun, love]
  tip:
    en: Say a short "uh" with your mouth half open. Do not round your lips.
    zh: 嘴半张，短促地发音，比“啊”的口型小。嘴唇不要收圆。
    ru: Короткое «а» с полуоткрытым ртом, как первый гласный в слове «вода». Губы не округляйте.
ə:
  made: {height: 0.5, backness: 0.5}
  examples: [about, sofa, banana]
  tip:
    en: Relax your tongue, lips and jaw, and make a very short, quiet "uh". It is never stressed.
    zh: 舌头、嘴唇和下巴都放松，发一个很轻很短的“呃”。它从不重读。
    ru: Расслабьте язык, губы и челюсть. Звук очень короткий и слабый, как в конце слова «мама».
ɝ:
  made: {height: 0.55, backness: 0.5, rounding: 0.3, rhotic: true}
  examples: [bird, work, learn]
  tip:
    en: Pull your tongue back with its tip raised, touching nothing. Hold that one shape from start to end.
    zh: 舌头后缩，舌尖抬起但不碰上腭，从头到尾保持这个形状。
    ru: Оттяните язык назад и приподнимите кончик, не касаясь нёба. Держите это положение весь звук.
ɚ:
  made: {height: 0.55, backness: 0.5, rounding: 0.2, rhotic: true}
  examples: [teacher, water, doctor]
  tip:
    en: Make the vowel of "bird", but short and quiet, with your tongue pulled back and its tip raised.
    zh: 发 bird 中的元音，但要轻而短，舌头后缩、舌尖抬起，类似儿化音。
    ru: Как гласный в bird, но коротко и тихо. Язык оттянут назад, кончик приподнят.
aɪ:
  made: {height: 0, backness: 0.4, glide: {height: 0.8, backness: 0.15}}
  examples: [my, time, light]
  tip:
    en: Start wide open on "ah", then close your mouth and lift your tongue towards "ee".
    zh: 先张大嘴发“啊”，再合拢嘴、抬起舌头滑向“衣”。
    ru: Начните с широкого «а» и плавно перейдите к лёгкому «и».
aʊ:
  made: {height: 0, backness: 0.3, glide: {height: 0.75, backness: 0.85}}
  examples: [now, out, town]
  tip:
    en: Start wide open on "ah", then close and round your lips towards "oo".
    zh: 先张大嘴发“啊”，再把嘴唇收圆滑向“乌”。
    ru: Начните с широкого «а», затем прикройте и округлите губы к лёгкому «у».
ɔɪ:
  made: {height: 0.35, backness: 1, rounding: 0.7, glide: {height: 0.8, backness: 0.15}}
  examples: [boy, voice, coin]
  tip:
    en: Start with round lips, then spread them as your tongue moves forward towards "ee".
    zh: 先把嘴唇收圆，再展开嘴角，舌头向前滑向“衣”。
    ru: Начните с «о», затем растяните губы и продвиньте язык к лёгкому «и».
p:
  made: {place: bilabial, manner: stop}
  examples: [pen, happy, cup]
  tip:
    en: Close your lips, then pop them open with a puff of air and no voice.
    zh: 闭紧双唇，再突然张开送出一股气，声带不振动。
    ru: Сомкните губы и резко разомкните их с придыханием, без голоса.
b:
  made: {place: bilabial, manner: stop, voiced: true}
  examples: [big, baby, job]
  tip:
    en: Close your lips and open them with your voice on and no puff of air.
    zh: 闭紧双唇再张开，声带振动，不送气。
    ru: Сомкните и разомкните губы с голосом. В конце слова не превращайте звук в «п».
t:
  made: {place: alveolar, manner: stop}
  examples: [ten, hotel, cat]
  tip:
    en: Press your tongue tip on the ridge behind your top teeth, then let go with a puff of air.
    zh: 舌尖抵住上齿后的齿龈，再突然放开并送气。
    ru: Прижмите кончик языка к бугоркам за верхними зубами и отпустите с придыханием.
d:
  made: {place: alveolar, manner: stop, voiced: true}
  examples: [day, today, red]
  tip:
    en: Press your tongue tip on the ridge behind your top teeth, and let go with your voice on.
    zh: 舌尖抵住上齿龈再放开，声带振动，不送气。
    ru: Прижмите кончик языка к бугоркам за верхними зубами и отпустите с голосом, даже в конце слова.
k:
  made: {place: velar, manner: stop}
  examples: [key, school, back]
  tip:
    en: Press the back of your tongue on the roof of your mouth, then let go with a puff of air.
    zh: 舌根抵住软腭，再突然放开并送气。
    ru: Прижмите заднюю часть языка к нёбу и отпустите с придыханием.
ɡ:
  made: {place: velar, manner: stop, voiced: true}
  examples: [go, again, bag]
  tip:
    en: Press the back of your tongue on the roof of your mouth, and let go with your voice on.
    zh: 舌根抵住软腭再放开，声带振动，不送气。
    ru: Прижмите заднюю часть языка к нёбу и отпустите с голосом, даже в конце слова.
tʃ:
  made: {place: postalveolar, manner: affricate, rounding: 0.5}
  examples: [chair, teacher, watch]
  tip:
    en: Stop the air as for "t", then let it burst out as "sh", with your lips pushed forward.
    zh: 先像发 t 那样挡住气流，再让它像 sh 那样冲出，嘴唇向前突出。
    ru: Перекройте воздух, как для «т», и выпустите его как «ш». Звук твёрже русского «ч».
dʒ:
  made: {place: postalveolar, manner: affricate, voiced: true, rounding: 0.5}
  examples: [job, enjoy, age]
  tip:
    en: Make the first sound of "chair" with your voice on. Begin with your tongue touching, as for "d".
    zh: 发 chair 的第一个音，但声带要振动。先像发 d 那样让舌头抵住上腭。
    ru: Произнесите «д» и «ж» слитно, одним звонким звуком.
f:
  made: {place: labiodental, manner: fricative}
  examples: [fish, coffee, leaf]
  tip:
    en: Rest your top teeth on your lower lip and blow, with no voice.
    zh: 上齿轻触下唇，向外吹气，声带不振动。
    ru: Коснитесь верхними зубами нижней губы и подуйте без голоса.
v:
  made: {place: labiodental, manner: fricative, voiced: true}
  examples: [very, seven, love]
  tip:
    en: Rest your top teeth on your lower lip and make it buzz. Do not round your lips.
    zh: 上齿轻触下唇，声带振动，让下唇发麻。嘴唇不要收圆。
    ru: Коснитесь верхними зубами нижней губы и добавьте голос. В конце слова не превращайте звук в «ф».
θ:
  made: {place: dental, manner: fricative}
  examples: [think, nothing, mouth]
  tip:
    en: Put your tongue tip between your teeth and blow softly, with no voice.
    zh: 把舌尖放在上下齿之间，轻轻吹气，声带不振动。
    ru: Поместите кончик языка между зубами и мягко подуйте без голоса.
ð:
  made: {place: dental, manner: fricative, voiced: true}
  examples: [this, mother, breathe]
  tip:
    en: Put your tongue tip between your teeth and turn your voice on, so that your tongue buzzes.
    zh: 把舌尖放在上下齿之间，声带振动，让舌尖发麻。
    ru: Поместите кончик языка между зубами и добавьте голос, чтобы язык задрожал.
s:
  made: {place: alveolar, manner: fricative}
  examples: [sun, lesson, bus]
  tip:
    en: Keep your tongue behind your teeth, close to the ridge, and hiss like a snake.
    zh: 舌头留在牙齿后面，靠近上齿龈，像蛇一样发出“嘶”声。
    ru: Держите язык за зубами, близко к бугоркам, и свистите без голоса, как для «с».
z:
  made: {place: alveolar, manner: fricative, voiced: true}
  examples: [zoo, easy, please]
  tip:
    en: Make "s" and turn your voice on, so that it buzzes like a bee.
    zh: 先发 s，再让声带振动，像蜜蜂嗡嗡叫。舌尖不要堵住气流。
    ru: Произнесите «с» и добавьте голос. В конце слова звук остаётся звонким.
ʃ:
  made: {place: postalveolar, manner: fricative, rounding: 0.55}
  examples: [she, station, wash]
  tip:
    en: Push your lips forward, pull your tongue a little back from "s", and say "shh".
    zh: 嘴唇向前突出，舌头比发 s 时稍靠后，像让人安静时那样送气。不要卷舌。
    ru: Выдвиньте губы и отведите язык чуть назад от «с». Звук мягче «ш», но твёрже «щ».
ʒ:
  made: {place: postalveolar, manner: fricative, voiced: true, rounding: 0.55}
  examples: [measure, usual, vision]
  tip:
    en: Say "shh" and turn your voice on. Let the air flow without stopping it.
    zh: 先发 sh，再让声带振动，气流不要中断。
    ru: Произнесите мягкое «ж», не перекрывая воздух.
h:
  made: {place: glottal, manner: fricative}
  examples: [hat, home, behind]
  tip:
    en: Breathe out as if misting a mirror. Keep your tongue down, so that nothing scrapes.
    zh: 像对着镜子哈气一样呼气。舌根不要抬起，不要有摩擦声。
    ru: Просто выдохните, как на зеркало. Не поднимайте язык, иначе получится «х».
m:
  made: {place: bilabial, manner: nasal, voiced: true}
  examples: [man, summer, time]
  tip:
    en: Close your lips and hum through your nose. Close them at the end of a word too.
    zh: 闭上双唇，用鼻子哼音。在词尾也要闭唇。
    ru: Сомкните губы и направьте звук через нос, в том числе в конце слова.
n:
  made: {place: alveolar, manner: nasal, voiced: true}
  examples: [nice, dinner, sun]
  tip:
    en: Press your tongue tip on the ridge behind your top teeth and hum through your nose.
    zh: 舌尖抵住上齿龈，让气流从鼻腔出来。
    ru: Прижмите кончик языка к бугоркам за верхними зубами и направьте звук через нос.
ŋ:
  made: {place: velar, manner: nasal, voiced: true}
  examples: [sing, long, morning]
  tip:
    en: Lift the back of your tongue as for "k" and hum through your nose. Keep the tip down.
    zh: 像发 k 那样抬起舌根，用鼻子哼音（后鼻音），舌尖不要抬起。
    ru: Поднимите заднюю часть языка, как для «к», и направьте звук через нос. Кончик языка внизу.
l:
  made: {place: alveolar, manner: lateral, voiced: true}
  examples: [light, hello, feel]
  tip:
    en: Touch the ridge behind your top teeth with your tongue tip, and let the air flow round its sides.
    zh: 舌尖抵住上齿龈，让气流从舌头两侧流出，不要从鼻子出气。
    ru: Коснитесь кончиком языка бугорков за верхними зубами; воздух идёт по бокам языка.
ɹ:
  made: {place: retroflex, manner: approximant, voiced: true, rounding: 0.45}
  examples: [red, sorry, green]
  tip:
    en: Pull your tongue back and lift its tip without touching anything. Round your lips a little.
    zh: 舌头后缩，舌尖抬起但不碰任何地方，嘴唇略微收圆。
    ru: Оттяните язык назад и приподнимите кончик, ничего не касаясь. Язык не дрожит.
w:
  made: {place: velar, manner: approximant, voiced: true, rounding: 1}
  examples: [we, water, away]
  tip:
    en: Make a small circle with your lips and open it quickly. Your teeth must not touch your lip.
    zh: 把嘴唇收成小圆再迅速张开。牙齿不要碰到嘴唇。
    ru: Сложите губы в кружок, как для «у», и быстро раскройте. Зубы не касаются губы.
j:
  made: {place: palatal, manner: approximant, voiced: true}
  examples: ["yes", yellow, music]
  tip:
    en: Start as for "ee" and slide at once into the next vowel. Do not let your tongue touch the roof.
    zh: 从“衣”的口型迅速滑向后面的元音，舌头不要碰到上腭。
    ru: Лёгкое «й». Начните как «и» и сразу переходите к следующему гласному.
