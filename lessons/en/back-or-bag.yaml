title: Back or bag
explanation: English keeps voiced consonants at the end of a word. Make the vowel before them longer, and they will
  sound right.
language: en-US
level: intermediate
kind: clusters
focus: [ɡ, d, z, b, k, t, s, p]
first_languages: [ru, zh, ko]
translations:
  zh:
    title: back 还是 bag
    explanation: 英语词尾的浊辅音不会变成清音。把前面的元音拉长，听起来就对了。
  ru:
    title: Back или bag
    explanation: В английском звонкие согласные в конце слова не оглушаются. Удлините гласный перед ними, и они
      прозвучат верно.
pairs:
  - [back, bag]
  - [bet, bed]
  - [right, ride]
  - [rope, robe]
  - [place, plays]
  - [pick, pig]
prompts:
  - a red bag
  - Bring the bag back.
  - The dog hid under the bed.
  - Turn right and ride ahead.
  - He plays in this place.
  - I need a big mug.
  - Rob found a job at the club.
  - Please leave the keys.
  - The price of the prize was high.
  - We had a good ride.
