# What British English adds to ../en. `like` takes the rest from that sound. Chinese and Russian are model-translated.
iː: {like: i}
i: {like: i, examples: [happy, city, coffee]}
uː: {like: u}
u: {like: u, examples: [influence, usual, situation]}
ɑː: {like: ɑ, examples: [father, car, start]}
ɒ:
  made: {height: 0.1, backness: 1, rounding: 0.45}
  examples: [hot, stop, clock]
  tip:
    en: Open your mouth, pull your tongue back and round your lips slightly. Keep it short.
    zh: 张开嘴，舌头后缩，嘴唇微微收圆，发音要短。
    ru: Короткое открытое «о». Челюсть опущена, язык оттянут назад, губы чуть округлены.
ɔː:
  made: {height: 0.5, backness: 1, rounding: 0.85}
  examples: [saw, talk, more]
  tip:
    en: Round your lips firmly, pull your tongue back and hold the sound without moving.
    zh: 嘴唇用力收圆，舌头后缩，保持口型把音拉长。
    ru: Долгое глубокое «о». Сильно округлите губы и не меняйте их положения.
ɜː:
  made: {height: 0.5, backness: 0.5}
  examples: [bird, work, learn]
  tip:
    en: Rest your tongue flat in the middle of your mouth and hold a long "uh". Do not add an "r".
    zh: 舌头平放在口腔中部，发一个长长的“呃”，不要卷舌。
    ru: Язык лежит плоско, губы не округлены. Потяните звук между «э» и «о», без «р».
əʊ:
  made: {height: 0.5, backness: 0.5, rounding: 0.35, glide: {height: 0.85, backness: 0.85}}
  examples: [go, home, boat]
  tip:
    en: Start on a relaxed "uh", then round your lips towards "oo".
    zh: 从放松的“呃”开始，再把嘴唇收圆滑向“乌”。
    ru: Начните с нейтрального звука между «э» и «о», затем округлите губы к «у».
ɪə:
  made: {height: 0.8, backness: 0.1, glide: {height: 0.45, backness: 0.55}}
  examples: [near, here, ear]
  tip:
    en: Start on the vowel of "sit" and relax into "uh". Do not add an "r".
    zh: 从 sit 的元音开始，放松地滑向“呃”，不要卷舌。
    ru: Начните с гласного из sit и расслабленно перейдите к слабому «э», без «р».
eə:
  made: {height: 0.38, backness: 0, glide: {height: 0.5, backness: 0.55}}
  examples: [hair, care, where]
  tip:
    en: Start on the vowel of "bed" and let it relax into "uh". Do not add an "r".
    zh: 从 bed 的元音开始，放松地滑向“呃”，不要卷舌。
    ru: Начните с «э», как в bed, и расслабьте язык к нейтральному звуку, без «р».
ʊə:
  made: {height: 0.75, backness: 0.85, rounding: 0.55, glide: {height: 0.45, backness: 0.5}}
  examples: [tour, pure, cure]
  tip:
    en: Start on the vowel of "book", then unround your lips into "uh".
    zh: 从 book 的元音开始，再松开嘴唇滑向“呃”。
    ru: Начните с краткого «у», как в book, и расслабьте губы к нейтральному звуку.
