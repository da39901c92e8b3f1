title: The vowels of hot and saw
explanation: Both are made with a low tongue, far back. Round your lips a little for "saw". Many Americans say the
  two alike.
language: en-US
level: beginner
kind: vowels
focus: [ɑ, ɔ]
first_languages: [hi, ar]
translations:
  zh:
    title: hot 和 saw 的元音
    explanation: 这两个音的舌位都低而靠后。发 saw 时嘴唇略圆。许多美国人把它们读成同一个音。
  ru:
    title: Гласные в hot и saw
    explanation: В обоих звуках язык лежит низко и оттянут назад. Для saw слегка округлите губы. Многие американцы
      их не различают.
pairs:
  - [hot, hat]
  - [top, tap]
  - [cop, cup]
  - [lock, luck]
  - [sock, sack]
prompts:
  - a hot pot
  - a small ball
  - The clock stopped at four.
  - Tom got a job in a shop.
  - My father parked the car.
  - Paul taught us all to draw.
  - The doctor locked the box.
  - We walked along the tall wall.
  - My daughter bought more socks.
  - The garden is not far from the barn.
