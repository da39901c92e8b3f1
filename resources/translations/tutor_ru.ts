<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AdviceList</name>
    <message>
        <source>Nothing to fix. Well done!</source>
        <translation>Исправлять нечего. Молодец!</translation>
    </message>
    <message>
        <source>Compare yourself with the model, or go on to the next one.</source>
        <translation>Сравните себя с образцом или переходите дальше.</translation>
    </message>
    <message>
        <source>Practise it</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Practise “{word}”</source>
        <translation>Отработать «{word}»</translation>
    </message>
    <message>
        <source>Practise the difference between these two words</source>
        <translation>Отработать разницу между этими словами</translation>
    </message>
</context>
<context>
    <name>AttemptView</name>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>dd.MM.yyyy, HH:mm</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Слушать</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>said twice</source>
        <translation>повтор</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>Learners by lessons</source>
        <translation>Ученики по урокам</translation>
    </message>
</context>
<context>
    <name>ClassView</name>
    <message>
        <source>Look again</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Экспорт отчёта</translation>
    </message>
    <message>
        <source>Printable page (HTML)</source>
        <translation>Страница для печати (HTML)</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Choose the folder that your learners hand in to.</source>
        <translation>Выберите папку, в которую ученики сдают работы.</translation>
    </message>
    <message>
        <source>Reading the hand-ins…</source>
        <translation>Читаем сданные работы…</translation>
    </message>
    <message>
        <source>The folder of hand-ins</source>
        <translation>Папка со сданными работами</translation>
    </message>
    <message>
        <source>Your class</source>
        <translation>Ваш класс</translation>
    </message>
    <message>
        <source>Click a name or a score to hear the takes and comment on them.</source>
        <translation>Нажмите на имя или балл, чтобы прослушать записи и оставить комментарий.</translation>
    </message>
    <message>
        <source>This folder holds no hand-ins yet.</source>
        <translation>В этой папке пока нет сданных работ.</translation>
    </message>
    <message>
        <source>Files skipped: {count}</source>
        <translation>Пропущено файлов: {count}</translation>
    </message>
    <message>
        <source>{language}: how often right</source>
        <translation>{language}: доля верных</translation>
    </message>
    <message>
        <source>{percent}% of {count}</source>
        <translation>{percent}% из {count}</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translation>Слабые звуки</translation>
    </message>
    <message>
        <source>The report is saved as {path}</source>
        <translation>Отчёт сохранён: {path}</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>Файл {name} уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>{name} is not a lesson pack, a hand-in or a teacher&apos;s feedback.</source>
        <translation>{name} — не набор уроков, не сданная работа и не отзыв учителя.</translation>
    </message>
    <message>
        <source>Nothing can be imported while attempts cannot be saved.</source>
        <translation>Пока попытки не сохраняются, импорт невозможен.</translation>
    </message>
    <message>
        <source>Handed in as {path}</source>
        <translation>Работа сдана: {path}</translation>
    </message>
    <message>
        <source>“{title}” is at the top of your lessons.</source>
        <translation>Набор «{title}» — в начале списка уроков.</translation>
    </message>
    <message>
        <source>“{title}” was added. To see it, choose its language above the lessons.</source>
        <translation>Набор «{title}» добавлен. Чтобы увидеть его, выберите его язык над списком уроков.</translation>
    </message>
    <message>
        <source>Work of {name}. Attempts added: {added}. Here already: {here}.</source>
        <translation>Ученик: {name}. Добавлено попыток: {added}. Уже были: {here}.</translation>
    </message>
    <message>
        <source>Damaged and left out: {count}.</source>
        <translation>Повреждено и пропущено: {count}.</translation>
    </message>
    <message>
        <source>There is no new feedback for {name} in this file.</source>
        <translation>В этом файле нет новых отзывов для ученика {name}.</translation>
    </message>
    <message>
        <source>New comments from the teacher for {name}: {count}. See Hand in.</source>
        <translation>{name}, новых комментариев учителя: {count}. Они на странице «Сдать».</translation>
    </message>
</context>
<context>
    <name>HandInPage</name>
    <message>
        <source>Lessons from your teacher, your work for them, and their comments.</source>
        <translation>Уроки от учителя, ваша работа и комментарии к ней.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Сдать</translation>
    </message>
    <message>
        <source>It goes to {folder}</source>
        <translation>Работа попадёт в {folder}</translation>
    </message>
    <message>
        <source>Change my PIN</source>
        <translation>Сменить ПИН-код</translation>
    </message>
    <message>
        <source>Set a PIN</source>
        <translation>Задать ПИН-код</translation>
    </message>
    <message>
        <source>Hand in my work</source>
        <translation>Сдать работу</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>One file holds all your attempts and their sound. It is also your backup: open it on any computer to go on there.</source>
        <translation>Все ваши попытки со звуком — в одном файле. Это и резервная копия: откройте его на любом компьютере и продолжайте там.</translation>
    </message>
    <message>
        <source>Open a lesson pack, your own work or a teacher&apos;s feedback, or drop it on the window.</source>
        <translation>Откройте набор уроков, свою работу или отзыв учителя либо перетащите файл в окно.</translation>
    </message>
    <message>
        <source>Lesson packs</source>
        <translation>Наборы уроков</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Lessons: {count}</source>
        <translation>Уроков: {count}</translation>
    </message>
    <message>
        <source>Attempts at each prompt: {count}</source>
        <translation>Попыток на фразу: {count}</translation>
    </message>
    <message>
        <source>Remove this pack</source>
        <translation>Убрать этот набор</translation>
    </message>
    <message>
        <source>Remove “{title}” for everyone on this computer? Attempts at it are kept.</source>
        <translation>Убрать «{title}» для всех на этом компьютере? Попытки сохранятся.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>The folder for your work</source>
        <translation>Папка для вашей работы</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comments</source>
        <translation>Комментарии учителя</translation>
    </message>
    <message>
        <source>They appear here after you hand in.</source>
        <translation>Они появятся здесь после сдачи работы.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Show older attempts</source>
        <translation>Показать более ранние</translation>
    </message>
    <message>
        <source>Every attempt is kept on this computer, with its sound.</source>
        <translation>Каждая попытка хранится на этом компьютере вместе с записью.</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Your attempts will appear here.</source>
        <translation>Здесь появятся ваши попытки.</translation>
    </message>
    <message>
        <source>Say this text again to compare the two attempts here.</source>
        <translation>Произнесите этот текст ещё раз, чтобы сравнить здесь две попытки.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с попыткой</translation>
    </message>
    <message>
        <source>Open in Practice</source>
        <translation>Открыть в практике</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Sound (WAV)</source>
        <translation>Звук (WAV)</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>Разметка Praat (TextGrid)</translation>
    </message>
    <message>
        <source>Result (JSON)</source>
        <translation>Результат (JSON)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete this attempt and its recording?</source>
        <translation>Удалить эту попытку и её запись?</translation>
    </message>
</context>
<context>
    <name>LearnerForm</name>
    <message>
        <source>Another language</source>
        <translation>Другой язык</translation>
    </message>
    <message>
        <source>My first language</source>
        <translation>Мой родной язык</translation>
    </message>
    <message>
        <source>I am learning</source>
        <translation>Я изучаю</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Ученик</translation>
    </message>
</context>
<context>
    <name>LearnerTakes</name>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Все уроки</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Right stress</source>
        <translation>Верное ударение</translation>
    </message>
    <message>
        <source>Stress goes here</source>
        <translation>Ударение здесь</translation>
    </message>
    <message>
        <source>You stressed this</source>
        <translation>Ваше ударение</translation>
    </message>
    <message>
        <source>Unclear stress</source>
        <translation>Неясное ударение</translation>
    </message>
    <message>
        <source>Natural pause</source>
        <translation>Уместная пауза</translation>
    </message>
    <message>
        <source>Misplaced pause</source>
        <translation>Лишняя пауза</translation>
    </message>
    <message>
        <source>Extra sound</source>
        <translation>Лишний звук</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>No prompts yet</source>
        <translation>Фраз пока нет</translation>
    </message>
    <message>
        <source>Type or paste them on the left, or import a text, CSV or Excel list.</source>
        <translation>Введите или вставьте их слева либо импортируйте список: текст, CSV или Excel.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Explanation for learners</source>
        <translation>Пояснение для учеников</translation>
    </message>
    <message>
        <source>Lesson editor</source>
        <translation>Редактор урока</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>Сохранить урок</translation>
    </message>
    <message>
        <source>Close without saving your changes?</source>
        <translation>Закрыть, не сохраняя изменения?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>A lesson needs a title and at least one prompt.</source>
        <translation>Уроку нужны название и хотя бы одна фраза.</translation>
    </message>
    <message>
        <source>Saved as {path}</source>
        <translation>Сохранено: {path}</translation>
    </message>
    <message>
        <source>Prompt {number}: {reason}</source>
        <translation>Фраза {number}: {reason}</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Language to learn</source>
        <translation>Изучаемый язык</translation>
    </message>
    <message>
        <source>Find a lesson</source>
        <translation>Найти урок</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Your own text</source>
        <translation>Свой текст</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>От учителя</translation>
    </message>
</context>
<context>
    <name>LessonShelf</name>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Фразы</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Откуда</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Новый урок</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Edit a YAML file…</source>
        <translation>Изменить файл YAML…</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Shared folder</source>
        <translation>Общая папка</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>It is an assignment</source>
        <translation>Это контрольное задание</translation>
    </message>
    <message>
        <source>Export the pack…</source>
        <translation>Сохранить набор…</translation>
    </message>
    <message>
        <source>Tick lessons on the left. A pack is one file that holds them and their recordings.</source>
        <translation>Отметьте уроки слева. Набор — это один файл с уроками и их записями.</translation>
    </message>
    <message>
        <source>To correct a pack, export it over the old file with the same title.</source>
        <translation>Чтобы исправить набор, сохраните его поверх старого файла с тем же названием.</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Раздать</translation>
    </message>
    <message>
        <source>Title of the pack</source>
        <translation>Название набора</translation>
    </message>
    <message>
        <source>Attempts at each prompt</source>
        <translation>Попыток на каждую фразу</translation>
    </message>
    <message>
        <source>Lessons ticked: {count}</source>
        <translation>Отмечено уроков: {count}</translation>
    </message>
    <message>
        <source>Saving writes the file afresh, without any # comments in it.</source>
        <translation>При сохранении файл будет записан заново, без комментариев после #.</translation>
    </message>
    <message>
        <source>Delete the lesson “{title}”? Attempts at it are kept.</source>
        <translation>Удалить урок «{title}»? Попытки сохранятся.</translation>
    </message>
    <message>
        <source>The pack is saved as {path}</source>
        <translation>Набор сохранён: {path}</translation>
    </message>
</context>
<context>
    <name>LiveWave</name>
    <message>
        <source>Microphone level</source>
        <translation>Уровень микрофона</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Open a pack, hand-in or feedback</source>
        <translation>Открыть набор, работу или отзыв</translation>
    </message>
    <message>
        <source>A guest&apos;s attempts are not saved. Choose your name at the bottom left.</source>
        <translation>Попытки гостя не сохраняются. Выберите своё имя слева внизу.</translation>
    </message>
    <message>
        <source>Pronunciation Tutor</source>
        <translation>Тренажёр произношения</translation>
    </message>
</context>
<context>
    <name>MeasureList</name>
    <message>
        <source>Word error rate</source>
        <translation>Доля ошибок в словах</translation>
    </message>
    <message>
        <source>Wrong, skipped, repeated and extra words. Lower is better.</source>
        <translation>Неверные, пропущенные, повторённые и лишние слова. Чем меньше, тем лучше.</translation>
    </message>
    <message>
        <source>Word posterior</source>
        <translation>Вероятность слов</translation>
    </message>
    <message>
        <source>How sure the tutor is that it heard these words.</source>
        <translation>Насколько тренажёр уверен, что услышал именно эти слова.</translation>
    </message>
    <message>
        <source>Syllables per second</source>
        <translation>Слогов в секунду</translation>
    </message>
    <message>
        <source>How fast you spoke.</source>
        <translation>Как быстро вы говорили.</translation>
    </message>
    <message>
        <source>Misplaced pauses</source>
        <translation>Лишние паузы</translation>
    </message>
    <message>
        <source>Long pauses in the middle of a phrase.</source>
        <translation>Долгие паузы посреди фразы.</translation>
    </message>
    <message>
        <source>Sound match</source>
        <translation>Сходство звуков</translation>
    </message>
    <message>
        <source>How close your sounds are to native speakers&apos; sounds.</source>
        <translation>Насколько ваши звуки близки к звукам носителей языка.</translation>
    </message>
    <message>
        <source>Sound length</source>
        <translation>Длительность звуков</translation>
    </message>
    <message>
        <source>Whether you held each sound as long as they do.</source>
        <translation>Тянете ли вы каждый звук столько же, сколько они.</translation>
    </message>
    <message>
        <source>Match and length together</source>
        <translation>Сходство и длительность</translation>
    </message>
    <message>
        <source>The ten-point grade comes from this.</source>
        <translation>Отсюда берётся оценка по десятибалльной шкале.</translation>
    </message>
</context>
<context>
    <name>MouthDiagram</name>
    <message>
        <source>Mouth position for /{sound}/</source>
        <translation>Положение рта для /{sound}/</translation>
    </message>
</context>
<context>
    <name>NewLearnerDialog</name>
    <message>
        <source>New learner</source>
        <translation>Новый ученик</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>NewPinDialog</name>
    <message>
        <source>A PIN stops classmates from using your name by mistake. Leave it empty for none.</source>
        <translation>ПИН-код не даст одноклассникам случайно войти под вашим именем. Оставьте поле пустым, если он не нужен.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Новый ПИН-код</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Your PIN</source>
        <translation>Ваш ПИН-код</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>The two are not the same.</source>
        <translation>Коды не совпадают.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>Close this message</source>
        <translation>Закрыть сообщение</translation>
    </message>
</context>
<context>
    <name>OwnTextDialog</name>
    <message>
        <source>Your own text</source>
        <translation>Свой текст</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Type or paste a word, a sentence or a whole page. An empty line starts a new part.</source>
        <translation>Введите или вставьте слово, предложение или целую страницу. Пустая строка начинает новую часть.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This text is too long. Practise it a part at a time.</source>
        <translation>Текст слишком длинный. Разберите его по частям.</translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message>
        <source>Forgotten it? Your teacher can remove it.</source>
        <translation>Забыли? Учитель может его снять.</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>ПИН-код</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>That is not this learner&apos;s PIN.</source>
        <translation>Это не ПИН-код этого ученика.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>Открыть запись</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Предыдущее задание</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} из {total}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Attempts left: {count}</source>
        <translation>Осталось попыток: {count}</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>Остановить запись</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>{action} (Space)</source>
        <translation>{action} (пробел)</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Open a recording of this text</source>
        <translation>Открыть запись этого текста</translation>
    </message>
</context>
<context>
    <name>ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Click a sound to see how to make it.</source>
        <translation>Нажмите на звук, чтобы увидеть, как его произносить.</translation>
    </message>
    <message>
        <source>Average score each day</source>
        <translation>Средний балл по дням</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Latest average</source>
        <translation>Последний средний балл</translation>
    </message>
    <message>
        <source>Your sounds</source>
        <translation>Ваши звуки</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Получается</translation>
    </message>
    <message>
        <source>Getting there</source>
        <translation>Почти</translation>
    </message>
    <message>
        <source>Weak</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Гласные</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>Согласные</translation>
    </message>
    <message>
        <source>You have not said this sound yet.</source>
        <translation>Вы ещё не произносили этот звук.</translation>
    </message>
    <message>
        <source>Right lately: {good} of {total}.</source>
        <translation>В последнее время верно: {good} из {total}.</translation>
    </message>
    <message>
        <source>When it is wrong, it mostly sounds like /{heard}/.</source>
        <translation>При ошибке чаще всего слышится /{heard}/.</translation>
    </message>
    <message>
        <source>Practise this sound</source>
        <translation>Отработать этот звук</translation>
    </message>
</context>
<context>
    <name>PromptCard</name>
    <message>
        <source>Model</source>
        <translation>Образец</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Я</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Оба</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Listen to the model</source>
        <translation>Послушать образец</translation>
    </message>
    <message>
        <source>Listen to yourself</source>
        <translation>Послушать себя</translation>
    </message>
    <message>
        <source>Listen to the model, then yourself</source>
        <translation>Послушать образец, затем себя</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translation>Слушать медленно</translation>
    </message>
    <message>
        <source>These play only “{word}”. Press Esc for the whole text.</source>
        <translation>Сейчас звучит только «{word}». Esc вернёт весь текст.</translation>
    </message>
    <message>
        <source>Press Page Down to see more of the text.</source>
        <translation>Нажмите Page Down, чтобы увидеть продолжение текста.</translation>
    </message>
    <message>
        <source>The model is a synthetic voice.</source>
        <translation>Образец озвучен синтезатором речи.</translation>
    </message>
    <message>
        <source>The model is a synthetic voice that speaks {accent}.</source>
        <translation>Образец озвучен синтезатором речи ({accent}).</translation>
    </message>
</context>
<context>
    <name>PromptForm</name>
    <message>
        <source>Tip</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Перевод</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Слушать</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Import audio…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Remove the recording</source>
        <translation>Убрать запись</translation>
    </message>
    <message>
        <source>Model: your recording</source>
        <translation>Образец: ваша запись</translation>
    </message>
    <message>
        <source>Model: a synthetic voice</source>
        <translation>Образец: синтез речи</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
</context>
<context>
    <name>PromptList</name>
    <message>
        <source>Prompts</source>
        <translation>Фразы</translation>
    </message>
    <message>
        <source>Type a prompt, or paste one on each line. Then press Enter.</source>
        <translation>Введите фразу или вставьте по одной на строку. Затем нажмите Enter.</translation>
    </message>
    <message>
        <source>New prompts</source>
        <translation>Новые фразы</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ниже</translation>
    </message>
    <message>
        <source>Remove this prompt</source>
        <translation>Убрать эту фразу</translation>
    </message>
    <message>
        <source>A lesson holds at most {count} prompts.</source>
        <translation>В уроке может быть не больше {count} фраз.</translation>
    </message>
</context>
<context>
    <name>PromptView</name>
    <message>
        <source>Text to read</source>
        <translation>Текст для чтения</translation>
    </message>
</context>
<context>
    <name>QuizPage</name>
    <message>
        <source>A difference that you can hear is easier to say.</source>
        <translation>Разницу, которую слышишь, легче произнести.</translation>
    </message>
    <message>
        <source>Listening quiz</source>
        <translation>Тест на слух</translation>
    </message>
    <message>
        <source>Hard for speakers of my language</source>
        <translation>Трудные для носителей моего языка</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Все пары</translation>
    </message>
    <message>
        <source>The lessons for this language have no pairs of words.</source>
        <translation>В уроках этого языка нет пар слов.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Which word do you hear?</source>
        <translation>Какое слово вы слышите?</translation>
    </message>
    <message>
        <source>You will hear ten words. Each time, choose between two that sound alike.</source>
        <translation>Прозвучат десять слов. Каждый раз выбирайте одно из двух похожих.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Questions answered</source>
        <translation>Отвечено вопросов</translation>
    </message>
    <message>
        <source>Play the word again (Space)</source>
        <translation>Послушать слово ещё раз (пробел)</translation>
    </message>
    <message>
        <source>Click the word, or press 1 or 2.</source>
        <translation>Нажмите на слово или на клавишу 1 или 2.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>It was “{word}”. Click each word to hear the difference.</source>
        <translation>Это было «{word}». Нажмите на каждое слово, чтобы услышать разницу.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Another quiz</source>
        <translation>Ещё один тест</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Отработка</translation>
    </message>
    <message>
        <source>Say the words that I missed</source>
        <translation>Произнести слова с ошибками</translation>
    </message>
    <message>
        <source>{right} of {total} right</source>
        <translation>Верно: {right} из {total}</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Слух</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Сдать</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Учитель</translation>
    </message>
    <message>
        <source>Change learner</source>
        <translation>Сменить ученика</translation>
    </message>
    <message>
        <source>Add a learner…</source>
        <translation>Добавить ученика…</translation>
    </message>
    <message>
        <source>Open a pack, hand-in or feedback…</source>
        <translation>Открыть набор, работу или отзыв…</translation>
    </message>
</context>
<context>
    <name>Readings</name>
    <message>
        <source>Remove the pinned readings</source>
        <translation>Убрать закреплённые чтения</translation>
    </message>
    <message>
        <source>In no dictionary, so guessed: {words}.</source>
        <translation>Нет в словаре, чтение угадано: {words}.</translation>
    </message>
    <message>
        <source>Any reading passes until you pin one: {words}.</source>
        <translation>Пока чтение не закреплено, принимается любое: {words}.</translation>
    </message>
    <message>
        <source>Click a word to pin how it must be said.</source>
        <translation>Нажмите на слово, чтобы закрепить его чтение.</translation>
    </message>
    <message>
        <source>Reading in IPA</source>
        <translation>Чтение в МФА</translation>
    </message>
    <message>
        <source>Known readings</source>
        <translation>Варианты чтения</translation>
    </message>
    <message>
        <source>Type a sound</source>
        <translation>Вставить звук</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Закрепить</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Открепить</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>From your teacher</source>
        <translation>От учителя</translation>
    </message>
    <message>
        <source>Your teacher changed some marks. The score stays the same.</source>
        <translation>Учитель изменил некоторые пометки. Балл остался прежним.</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Average score each day</source>
        <translation>Средний балл по дням</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
</context>
<context>
    <name>ScoreRing</name>
    <message>
        <source>Score: {score} out of 100</source>
        <translation>Балл: {score} из 100</translation>
    </message>
</context>
<context>
    <name>ScoreSummary</name>
    <message>
        <source>Sounds</source>
        <translation>Звуки</translation>
    </message>
    <message>
        <source>How accurate each sound was</source>
        <translation>Насколько точен каждый звук</translation>
    </message>
    <message>
        <source>Fluency</source>
        <translation>Беглость</translation>
    </message>
    <message>
        <source>Your speed, and where you paused</source>
        <translation>Темп речи и места пауз</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>Мелодия</translation>
    </message>
    <message>
        <source>Stress, rhythm and intonation</source>
        <translation>Ударение, ритм и интонация</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Полнота</translation>
    </message>
    <message>
        <source>How much of the text you said</source>
        <translation>Какую часть текста вы произнесли</translation>
    </message>
    <message>
        <source>Grade on a ten-point scale</source>
        <translation>Оценка по десятибалльной шкале</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Delete this learner</source>
        <translation>Удалить ученика</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Ученик</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>Изменения сохраняются сразу.</translation>
    </message>
    <message>
        <source>Delete {name} with every attempt and recording? This cannot be undone.</source>
        <translation>Удалить ученика «{name}» со всеми попытками и записями? Отменить это нельзя.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Gentle: mark only clear mistakes</source>
        <translation>Мягко: отмечать только явные ошибки</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Strict: mark a slight accent too</source>
        <translation>Строго: отмечать и лёгкий акцент</translation>
    </message>
    <message>
        <source>Your lab has set the strictness.</source>
        <translation>Строгость задана для всего класса.</translation>
    </message>
    <message>
        <source>Stop recording when I finish the text</source>
        <translation>Останавливать запись, когда я дочитаю текст</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Strictness (changes the marks, not the scores)</source>
        <translation>Строгость (меняет пометки, но не баллы)</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Внешний вид</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Language of the app</source>
        <translation>Язык программы</translation>
    </message>
    <message>
        <source>The Chinese and Russian texts are model-translated.</source>
        <translation>Китайские и русские тексты переведены моделью.</translation>
    </message>
    <message>
        <source>Voice for your own texts</source>
        <translation>Голос для своих текстов</translation>
    </message>
    <message>
        <source>Built in (espeak-ng, robotic)</source>
        <translation>Встроенный (espeak-ng, механический)</translation>
    </message>
    <message>
        <source>Download {voice} from the internet</source>
        <translation>Скачать {voice} из интернета</translation>
    </message>
    <message>
        <source>A Piper voice from a folder…</source>
        <translation>Голос Piper из папки…</translation>
    </message>
    <message>
        <source>Getting the voice…</source>
        <translation>Загружаем голос…</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Record or stop</source>
        <translation>Запись или стоп</translation>
    </message>
    <message>
        <source>Model, me, both</source>
        <translation>Образец, я, оба</translation>
    </message>
    <message>
        <source>Play slowly</source>
        <translation>Слушать медленно</translation>
    </message>
    <message>
        <source>Choose a word</source>
        <translation>Выбрать слово</translation>
    </message>
    <message>
        <source>Drill the first tip</source>
        <translation>Отработать совет</translation>
    </message>
    <message>
        <source>Previous or next</source>
        <translation>Назад или далее</translation>
    </message>
    <message>
        <source>Back from a drill</source>
        <translation>Выйти из отработки</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Tips</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Гласные</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>About this lesson</source>
        <translation>Об этом уроке</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Как заниматься</translation>
    </message>
    <message>
        <source>1. Listen to the model.</source>
        <translation>1. Послушайте образец.</translation>
    </message>
    <message>
        <source>2. Press Space and read the text.</source>
        <translation>2. Нажмите пробел и прочитайте текст.</translation>
    </message>
    <message>
        <source>3. Click a word to hear it and see how to fix it.</source>
        <translation>3. Нажмите на слово, чтобы услышать его и узнать, что исправить.</translation>
    </message>
</context>
<context>
    <name>SoundCheck</name>
    <message>
        <source>Test the microphone</source>
        <translation>Проверить микрофон</translation>
    </message>
    <message>
        <source>Microphone</source>
        <translation>Микрофон</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Динамики</translation>
    </message>
    <message>
        <source>Look for devices</source>
        <translation>Найти устройства</translation>
    </message>
    <message>
        <source>The system&apos;s choice</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>{device} (unplugged)</source>
        <translation>{device} (отключено)</translation>
    </message>
    <message>
        <source>Say a few words in your usual voice…</source>
        <translation>Скажите несколько слов обычным голосом…</translation>
    </message>
    <message>
        <source>The microphone works. You should hear yourself now.</source>
        <translation>Микрофон работает. Сейчас вы должны услышать себя.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Try an example</source>
        <translation>Посмотреть пример</translation>
    </message>
    <message>
        <source>Press Space and read the text aloud</source>
        <translation>Нажмите пробел и прочитайте текст вслух</translation>
    </message>
    <message>
        <source>No microphone? Start with a ready-made recording.</source>
        <translation>Нет микрофона? Начните с готовой записи.</translation>
    </message>
    <message>
        <source>Checking your speech…</source>
        <translation>Проверяем вашу речь…</translation>
    </message>
    <message>
        <source>Starting the microphone…</source>
        <translation>Включаем микрофон…</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Спектрограмма</translation>
    </message>
    <message>
        <source>Your pitch</source>
        <translation>Ваш тон</translation>
    </message>
    <message>
        <source>Model&apos;s pitch</source>
        <translation>Тон образца</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Приблизить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Отдалить</translation>
    </message>
    <message>
        <source>Show the whole take</source>
        <translation>Показать всю запись</translation>
    </message>
    <message>
        <source>Listening… read now</source>
        <translation>Слушаем… читайте</translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>You can practise, but your attempts will not be saved.</source>
        <translation>Заниматься можно, но попытки не сохранятся.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>Go through it again</source>
        <translation>Пройти ещё раз</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Recorded: {done} of {total}</source>
        <translation>Записано: {done} из {total}</translation>
    </message>
    <message>
        <source>Worth another try</source>
        <translation>Стоит повторить</translation>
    </message>
    <message>
        <source>Your level: {level}</source>
        <translation>Ваш уровень: {level}</translation>
    </message>
    <message>
        <source>Sounds to work on:</source>
        <translation>Трудные звуки:</translation>
    </message>
    <message>
        <source>Start with these lessons</source>
        <translation>Начните с этих уроков</translation>
    </message>
</context>
<context>
    <name>TakeReview</name>
    <message>
        <source>Play</source>
        <translation>Слушать</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Спектрограмма</translation>
    </message>
    <message>
        <source>Saved in the Feedback folder</source>
        <translation>Сохранено в папке Feedback</translation>
    </message>
    <message>
        <source>The word or sound to overrule</source>
        <translation>Слово или звук для исправления пометки</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>Вернуть пометки</translation>
    </message>
    <message>
        <source>Comment for the learner</source>
        <translation>Комментарий для ученика</translation>
    </message>
    <message>
        <source>Save the feedback</source>
        <translation>Сохранить отзыв</translation>
    </message>
    <message>
        <source>Click a word to overrule it</source>
        <translation>Нажмите на слово для правки</translation>
    </message>
    <message>
        <source>Whole word</source>
        <translation>Всё слово</translation>
    </message>
</context>
<context>
    <name>TeacherPage</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Remove a forgotten PIN</source>
        <translation>Снять забытый ПИН-код</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Учитель</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Waveform, pitch, words and sounds</source>
        <translation>Звуковая волна, тон, слова и звуки</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Тон</translation>
    </message>
    <message>
        <source>kHz</source>
        <translation>кГц</translation>
    </message>
</context>
<context>
    <name>TodayPage</name>
    <message>
        <source>Weak sounds come back often, and strong ones only now and then.</source>
        <translation>Трудные звуки повторяются часто, а освоенные — лишь изредка.</translation>
    </message>
    <message>
        <source>Today&apos;s practice</source>
        <translation>Занятие на сегодня</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Новое</translation>
    </message>
    <message>
        <source>Nothing is due for review, so here is something new.</source>
        <translation>Повторять пока нечего, поэтому вот кое-что новое.</translation>
    </message>
    <message>
        <source>Today&apos;s sounds: {sounds}</source>
        <translation>Звуки на сегодня: {sounds}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Hello, {name}</source>
        <translation>Здравствуйте, {name}</translation>
    </message>
    <message>
        <source>Read a few sentences to find your level and the lessons that you need most.</source>
        <translation>Прочитайте несколько предложений, чтобы узнать свой уровень и самые нужные уроки.</translation>
    </message>
    <message>
        <source>Take the check</source>
        <translation>Пройти проверку</translation>
    </message>
    <message>
        <source>Placement check</source>
        <translation>Проверка уровня</translation>
    </message>
</context>
<context>
    <name>Trainer</name>
    <message>
        <source>Drill</source>
        <translation>Отработка</translation>
    </message>
    <message>
        <source>You have used all your attempts at this prompt.</source>
        <translation>Все попытки для этой фразы использованы.</translation>
    </message>
    <message>
        <source>Example in a synthetic voice</source>
        <translation>Пример (синтез речи)</translation>
    </message>
    <message>
        <source>This attempt could not be saved.</source>
        <translation>Эту попытку не удалось сохранить.</translation>
    </message>
</context>
<context>
    <name>VowelChart</name>
    <message>
        <source>There is no vowel here that is long and clear enough to measure.</source>
        <translation>Здесь нет гласного, достаточно долгого и чёткого для измерения.</translation>
    </message>
    <message>
        <source>Vowel chart</source>
        <translation>Карта гласных</translation>
    </message>
    <message>
        <source>← Tongue forward</source>
        <translation>← Язык вперёд</translation>
    </message>
    <message>
        <source>Tongue back →</source>
        <translation>Язык назад →</translation>
    </message>
    <message>
        <source>↓ Mouth more open</source>
        <translation>↓ Рот открыт шире</translation>
    </message>
    <message>
        <source>The dot is your vowel and the ring is its target.</source>
        <translation>Точка — ваш гласный, кольцо — его цель.</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Steps of the guide</source>
        <translation>Шаги знакомства</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Go to the lessons</source>
        <translation>Сразу к урокам</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>Добро пожаловать!</translation>
    </message>
    <message>
        <source>Read aloud and see which sounds to work on. No internet is needed.</source>
        <translation>Читайте вслух и смотрите, над какими звуками работать. Интернет не нужен.</translation>
    </message>
    <message>
        <source>Worked on another computer? Drop your hand-in file on this window.</source>
        <translation>Занимались на другом компьютере? Перетащите файл своей работы в это окно.</translation>
    </message>
    <message>
        <source>Check your microphone</source>
        <translation>Проверьте микрофон</translation>
    </message>
    <message>
        <source>A quiet room and a headset give the fairest scores.</source>
        <translation>В тихой комнате и с гарнитурой оценки точнее всего.</translation>
    </message>
    <message>
        <source>A listener would have no trouble.</source>
        <translation>Вас легко понять.</translation>
    </message>
    <message>
        <source>Understandable, with an accent.</source>
        <translation>Понятно, но с акцентом.</translation>
    </message>
    <message>
        <source>Could be taken for another word.</source>
        <translation>Можно принять за другое слово.</translation>
    </message>
    <message>
        <source>The word was not heard.</source>
        <translation>Слово не прозвучало.</translation>
    </message>
    <message>
        <source>Press Space, and read</source>
        <translation>Нажмите пробел и читайте</translation>
    </message>
    <message>
        <source>Each word then gets a colour and a mark. Click a word to hear it and see how to fix it.</source>
        <translation>Каждое слово получит цвет и пометку. Нажмите на слово, чтобы услышать его и узнать, что исправить.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>Узнать мой уровень</translation>
    </message>
</context>
<context>
    <name>WordDetail</name>
    <message>
        <source>The stress belongs on syllable {expected}, but you stressed syllable {heard}.</source>
        <translation>Ударение падает на {expected}-й слог, а вы выделили {heard}-й.</translation>
    </message>
    <message>
        <source>You said this word twice.</source>
        <translation>Вы произнесли это слово дважды.</translation>
    </message>
    <message>
        <source>You paused for {time} after it, in the middle of a phrase.</source>
        <translation>После него была пауза {time}, посреди фразы.</translation>
    </message>
    <message>
        <source>Heard as this word: {percent}% sure</source>
        <translation>Уверенность, что это то самое слово: {percent}%</translation>
    </message>
    <message>
        <source>It sounded like /{heard}/.</source>
        <translation>Прозвучало как /{heard}/.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
    </message>
    <message>
        <source>Almost</source>
        <translation>Почти</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Not heard</source>
        <translation>Не слышно</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>Слабо</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Начальный</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Продвинутый</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Начните здесь</translation>
    </message>
    <message>
        <source>Vowels</source>
        <translation>Гласные</translation>
    </message>
    <message>
        <source>Consonants</source>
        <translation>Согласные</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>Похожие слова</translation>
    </message>
    <message>
        <source>Clusters and endings</source>
        <translation>Сочетания и окончания</translation>
    </message>
    <message>
        <source>Word stress</source>
        <translation>Ударение</translation>
    </message>
    <message>
        <source>Weak forms</source>
        <translation>Слабые формы</translation>
    </message>
    <message>
        <source>Phrasing and pauses</source>
        <translation>Фразы и паузы</translation>
    </message>
    <message>
        <source>Intonation</source>
        <translation>Интонация</translation>
    </message>
    <message>
        <source>Everyday talk</source>
        <translation>Повседневная речь</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Тексты</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Другие уроки</translation>
    </message>
    <message>
        <source>American English</source>
        <translation>Английский (США)</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>Английский (Британия)</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>Татарский</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабский</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Английский</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>Испанский</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>Хинди</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японский</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейский</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Русский</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Китайский</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>The recording is too loud. Move back from the microphone.</source>
        <translation>Запись слишком громкая. Отодвиньтесь от микрофона.</translation>
    </message>
    <message>
        <source>The recording is very quiet. Move closer to the microphone.</source>
        <translation>Запись очень тихая. Придвиньтесь к микрофону.</translation>
    </message>
    <message>
        <source>There is a lot of noise. A quieter place gives fairer scores.</source>
        <translation>Вокруг шумно. В тихом месте оценки точнее.</translation>
    </message>
    <message>
        <source>This sounds like a phone call, which hides some sounds. Try another microphone.</source>
        <translation>Звук как в телефоне, часть звуков теряется. Попробуйте другой микрофон.</translation>
    </message>
    <message>
        <source>We heard no speech</source>
        <translation>Речи не слышно</translation>
    </message>
    <message>
        <source>Move closer to the microphone, press Space and read the text aloud.</source>
        <translation>Придвиньтесь к микрофону, нажмите пробел и прочитайте текст вслух.</translation>
    </message>
    <message>
        <source>That sounded like other words</source>
        <translation>Похоже, это другие слова</translation>
    </message>
    <message>
        <source>Listen to the model, then read the text exactly as it is written.</source>
        <translation>Послушайте образец и прочитайте текст точно так, как он написан.</translation>
    </message>
    <message>
        <source>This take could not be scored</source>
        <translation>Эту запись не удалось оценить</translation>
    </message>
    <message>
        <source>Sound needs the PortAudio library. On Debian or Ubuntu, install libportaudio2.</source>
        <translation>Для звука нужна библиотека PortAudio. В Debian или Ubuntu установите libportaudio2.</translation>
    </message>
    <message>
        <source>Sound cannot be played. Plug in speakers or headphones, or choose others in Settings.</source>
        <translation>Не удаётся воспроизвести звук. Подключите динамики или наушники либо выберите другие в настройках.</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in and try again.</source>
        <translation>Микрофон не найден. Подключите его и попробуйте снова.</translation>
    </message>
    <message>
        <source>The microphone cannot be opened. Close other programs that use it, or choose another microphone in Settings.</source>
        <translation>Не удаётся включить микрофон. Закройте программы, которые его используют, или выберите другой в настройках.</translation>
    </message>
    <message>
        <source>The microphone stopped working. Check its plug and try again.</source>
        <translation>Микрофон перестал работать. Проверьте подключение и попробуйте снова.</translation>
    </message>
    <message>
        <source>The microphone gives only silence. Check its mute switch, and that your computer&apos;s privacy settings let this app use it.</source>
        <translation>Микрофон передаёт только тишину. Проверьте, не выключен ли он и разрешён ли программе доступ к нему в настройках конфиденциальности.</translation>
    </message>
</context>
<context>
    <name>WorkBar</name>
    <message>
        <source>Progress of the work</source>
        <translation>Ход выполнения</translation>
    </message>
</context>
<context>
    <name>_Standings</name>
    <message>
        <source>Whole class</source>
        <translation>Весь класс</translation>
    </message>
    <message>
        <source>Own text</source>
        <translation>Свой текст</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Балл</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Weakest sounds</source>
        <translation>Слабые звуки</translation>
    </message>
    <message>
        <source>Prompts read: {prompts}. Attempts: {attempts}.</source>
        <translation>Прочитано фраз: {prompts}. Попыток: {attempts}.</translation>
    </message>
</context>
</TS>
