"""Made-up lessons, hand-ins and altered copies of them."""

import json
import zipfile

from made_up import day, made_up_assessment, tone

from tutor.course.files import load_lesson, save_lesson
from tutor.course.lesson import Lesson
from tutor.lab.hand_ins import hand_in


def written_lesson(path, prompts=("think",), title="Week 1"):
    save_lesson(Lesson(title=title, language="en-US", prompts=prompts), path)
    return load_lesson(path)


def handed_in(store, folder, name="Learner", text="think", title="Week 1"):
    """The hand-in of a new learner with one attempt, in which θ is wrong."""
    learner = store.profiles.create(name)
    assessment = made_up_assessment(text, said={"θ": "s"})
    store.add_attempt(learner.id, assessment, tone(), lesson_id="week", lesson_title=title, made_at=day(0))
    folder.mkdir(exist_ok=True)
    return hand_in(store, learner.id, folder)


def alter(path, members, compression=zipfile.ZIP_DEFLATED):
    """Rewrite an archive. A member's new value is its content, or a function that edits its JSON."""
    with zipfile.ZipFile(path) as archive:
        contents = {name: archive.read(name) for name in archive.namelist()}
    for name, change in members.items():
        if callable(change):
            parsed = json.loads(contents[name])
            change(parsed)
            change = json.dumps(parsed)
        contents[name] = change
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path
