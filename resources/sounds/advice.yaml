# The coach's sentences. Chinese and Russian are model-translated.
substituted:
  en: In “{word}” you said /{heard}/ instead of /{phone}/.
  zh: 在“{word}”中，你把 /{phone}/ 读成了 /{heard}/。
  ru: В слове «{word}» прозвучало /{heard}/ вместо /{phone}/.
unclear:
  en: In “{word}” the sound /{phone}/ was not clear.
  zh: “{word}”中的 /{phone}/ 不够清楚。
  ru: В слове «{word}» звук /{phone}/ прозвучал нечётко.
accented:
  en: In “{word}” the sound /{phone}/ was nearly right.
  zh: “{word}”中的 /{phone}/ 已经很接近了。
  ru: В слове «{word}» звук /{phone}/ почти получился.
missing:
  en: In “{word}” you left out /{phone}/.
  zh: 你漏掉了“{word}”中的 /{phone}/。
  ru: В слове «{word}» пропущен звук /{phone}/.
also:
  en: "The same sound needs work in: {words}."
  zh: 也请注意 {words} 中的这个音。
  ru: "Проверьте его и здесь: {words}."
word:
  en: “{word}” was hard to recognise.
  zh: “{word}”不太容易听懂。
  ru: Слово «{word}» было трудно узнать.
word_tip:
  en: Listen to it slowly, then say it on its own.
  zh: 先慢速听一遍，再单独读这个词。
  ru: Послушайте его в замедлении и произнесите отдельно.
stress:
  en: In “{word}” stress syllable {expected}, not syllable {heard}.
  zh: “{word}”的重音在第 {expected} 个音节，而不是第 {heard} 个。
  ru: В слове «{word}» ударение падает на {expected}-й слог, а не на {heard}-й.
stress_tip:
  en: "Make that syllable longer, louder and higher than the rest: /{syllables}/."
  zh: 把这个音节读得更长、更响、更高：/{syllables}/。
  ru: "Произнесите этот слог дольше, громче и выше остальных: /{syllables}/."
pause:
  en: You paused between “{word}” and “{next}”.
  zh: 你在“{word}”和“{next}”之间停顿了。
  ru: Вы сделали паузу между «{word}» и «{next}».
pause_tip:
  en: These words belong together. Say them in one breath, and rest at commas and full stops.
  zh: 这两个词属于同一个意群。请一口气读完，在逗号和句号处再停顿。
  ru: Эти слова связаны по смыслу. Произнесите их слитно, а паузы делайте на запятых и точках.
skipped:
  en: You skipped “{word}”.
  zh: 你漏读了“{word}”。
  ru: Вы пропустили «{word}».
skipped_tip:
  en: Read a little more slowly, and say even the small words.
  zh: 读得稍慢一些，小词也要读出来。
  ru: Читайте чуть медленнее и произносите даже короткие слова.
stopped:
  en: The recording ends before “{word}”.
  zh: 录音在“{word}”之前就结束了。
  ru: Запись закончилась до слова «{word}».
stopped_tip:
  en: Read to the last word before you stop.
  zh: 请读完最后一个词再停止录音。
  ru: Дочитайте до последнего слова и только потом остановите запись.
repeated:
  en: You said “{word}” twice.
  zh: 你把“{word}”读了两遍。
  ru: Вы повторили «{word}».
repeated_tip:
  en: Read the text silently first, then say it once without going back.
  zh: 先默读一遍，再一次读完，不要回头重读。
  ru: Сначала прочитайте текст про себя, затем произнесите его, не возвращаясь назад.
added_vowel:
  en: You added /{heard}/ to “{word}”.
  zh: 你在“{word}”里多加了 /{heard}/。
  ru: К слову «{word}» добавился звук /{heard}/.
added_vowel_tip:
  en: Say each consonant cleanly, with no extra vowel before or after it.
  zh: 辅音要发得干净，前后都不要多出元音。
  ru: Произносите согласный чётко, без лишнего гласного до или после него.
added:
  en: There was something extra after “{word}”.
  zh: “{word}”后面多了一些内容。
  ru: После «{word}» прозвучало что-то лишнее.
added_first:
  en: There was something extra before “{word}”.
  zh: “{word}”前面多了一些内容。
  ru: Перед «{word}» прозвучало что-то лишнее.
added_tip:
  en: Say only the words that are written. If you need to think, pause in silence.
  zh: 只读写出来的词。需要思考时，安静地停一下即可。
  ru: Произносите только написанное. Если нужно подумать, сделайте паузу молча.
rise:
  en: The model's voice rises at the end, and yours did not.
  zh: 示范的句尾是升调，而你的没有升上去。
  ru: У образца голос в конце повышается, а у вас — нет.
rise_tip:
  en: Let your voice climb from the last stressed syllable to the end.
  zh: 从最后一个重读音节开始，让声音一直升到句尾。
  ru: Повышайте голос от последнего ударного слога до самого конца.
fall:
  en: Your voice rose at the end, and the model's does not.
  zh: 你的句尾升高了，而示范没有。
  ru: У вас голос в конце повысился, а у образца — нет.
fall_tip:
  en: Let your voice drop on the last stressed syllable, so that you sound finished.
  zh: 在最后一个重读音节上把声音降下来，表示话已说完。
  ru: Понизьте голос на последнем ударном слоге, чтобы фраза звучала законченно.
