"""A take's scores: the overall ring and grade, the four parts, and the finer measures."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from tutor.assessment.result import Assessment
from tutor.gui.controls import STRETCH, column, label, panel, picture, plain_tip, row
from tutor.gui.icons import verdict_icon
from tutor.gui.theme import font, theme
from tutor.gui.wording import grade_text


class ScoreRing(QWidget):
    def __init__(self, score: float, colour: str, pixels: int = 92) -> None:
        super().__init__()
        self.setFixedSize(pixels, pixels)
        self.setAccessibleName(self.tr("Score: {score} out of 100").format(score=round(score)))
        self._score, self._colour = score, colour

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(5, 5, -5, -5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, share in ((theme().line, 1.0), (self._colour, self._score / 100)):
                painter.setPen(QPen(QColor(colour), 8, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(ring, 90 * 16, round(-share * 360 * 16))  # in sixteenths of a degree
            painter.setPen(QColor(theme().text))
            painter.setFont(font(self.width() // 3, bold=True))
            painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, str(round(self._score)))


def score_bar(name: str, score: float) -> QProgressBar:
    bar = QProgressBar(textVisible=False, value=round(score))
    bar.setAccessibleName(name)
    return bar


class ScoreSummary(QWidget):
    def __init__(self, assessment: Assessment) -> None:
        super().__init__()
        scores, grade = assessment.scores, assessment.grade
        assert scores is not None and grade is not None
        parts = (
            (self.tr("Sounds"), scores.accuracy, self.tr("How accurate each sound was")),
            (self.tr("Fluency"), scores.fluency, self.tr("Your speed, and where you paused")),
            (self.tr("Melody"), scores.prosody, self.tr("Stress, rhythm and intonation")),
            (self.tr("Complete"), scores.completeness, self.tr("How much of the text you said")),
        )
        bars = QGridLayout()
        bars.setSpacing(5)
        bars.setColumnStretch(1, 1)
        for line, (name, score, meaning) in enumerate(parts):
            if score is not None:
                for place, part in enumerate(
                    (label(name, "small"), score_bar(name, score), label(f"{score:.0f}", "small"))
                ):
                    part.setToolTip(plain_tip(meaning))
                    bars.addWidget(part, line, place)
        heading = row(
            picture(verdict_icon(grade), 18), label(grade_text(grade), "heading"), STRETCH, spacing=6
        )
        if measures := assessment.measures:
            ten_point = label(f"{measures.ten_point_grade}/10", "badge")
            ten_point.setToolTip(plain_tip(self.tr("Grade on a ten-point scale")))
            heading.addWidget(ten_point)
        ring = ScoreRing(scores.overall, theme().verdict(grade))
        self.setLayout(row(ring, column(heading, bars, spacing=6), spacing=14))


class MeasureList(QWidget):
    def __init__(self, assessment: Assessment) -> None:
        super().__init__()
        measures = assessment.measures
        assert measures is not None
        lines = (
            (
                self.tr("Word error rate"),
                f"{measures.word_error_rate:.0%}",
                self.tr("Wrong, skipped, repeated and extra words. Lower is better."),
            ),
            (
                self.tr("Word posterior"),
                f"{measures.word_posterior:.0%}",
                self.tr("How sure the tutor is that it heard these words."),
            ),
            (
                self.tr("Syllables per second"),
                f"{measures.syllables_per_second:.1f}",
                self.tr("How fast you spoke."),
            ),
            (
                self.tr("Misplaced pauses"),
                str(measures.misplaced_pauses),
                self.tr("Long pauses in the middle of a phrase."),
            ),
            (
                self.tr("Sound match"),
                f"{measures.acoustic_score:.0f}",
                self.tr("How close your sounds are to native speakers' sounds."),
            ),
            (
                self.tr("Sound length"),
                f"{measures.duration_score:.0f}",
                self.tr("Whether you held each sound as long as they do."),
            ),
            (
                self.tr("Match and length together"),
                f"{measures.weighted_score:.0f}",
                self.tr("The ten-point grade comes from this."),
            ),
        )
        entries = (
            panel(
                column(
                    row(label(name, "strong"), STRETCH, label(value, "strong")),
                    label(meaning, "small", wrap=True),
                    spacing=1,
                )
            )
            for name, value, meaning in lines
        )
        self.setLayout(column(*entries, STRETCH, spacing=11))
