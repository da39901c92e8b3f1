title: Short stories
explanation: Look through each story first. Then tell it calmly, with a breath at each full stop.
language: en-US
level: intermediate
kind: passage
translations:
  zh:
    title: 小故事
    explanation: 先把故事看一遍，再从容地讲出来，每到句号换一口气。
  ru:
    title: Короткие рассказы
    explanation: Сначала просмотрите рассказ. Затем расскажите его спокойно, переводя дыхание на каждой точке.
prompts:
  - I wake up at seven and open the window. The street is still quiet. I make some tea, feed the cat, and walk to
    school with my sister.
  - Last Sunday we took a boat across the lake. The water was cold and clear. We ate our lunch on a small island,
    and came home before dark.
  - My grandmother keeps bees in her garden. In summer she gives us jars of honey. She says that bees are gentle,
    if you move slowly.
  - Tom lost his key on the way home. He looked in his bag and under the mat. Then he laughed, because the key was
    in his hand.
  - It snowed all night. In the morning the whole town was white. The children ran outside, and built a snowman
    with a carrot for a nose.
