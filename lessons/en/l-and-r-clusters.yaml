title: Two consonants together
explanation: In "play" and "tree" two consonants share one beat. Get your tongue ready for the second while you
  say the first.
language: en-US
level: intermediate
kind: clusters
focus: [l, ɹ]
first_languages: [ja, ko, ar]
translations:
  zh:
    title: 两个辅音连读
    explanation: play 和 tree 中的两个辅音在同一拍里。发第一个音时，舌头就要为第二个音做好准备。
  ru:
    title: Два согласных подряд
    explanation: В play и tree два согласных звучат на одном ударе. Готовьте язык ко второму, пока произносите первый.
prompts:
  - a blue plate
  - fresh bread
  - Please clean the floor.
  - The train crossed the bridge.
  - Green grapes grow in France.
  - Black clouds are blowing past.
  - Try to draw a flower.
  - The twins are quite quiet.
  - My brother broke a glass.
  - Throw the dry clothes on the bed.
