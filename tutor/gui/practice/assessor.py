"""The engine's calls for one prompt, with the settings as they were when the take began."""

from dataclasses import dataclass
from typing import Any

from tutor.assessment.result import Assessment, Strictness
from tutor.audio import Samples
from tutor.gui.practice.plan import Item
from tutor.gui.services import Services


@dataclass(frozen=True)
class Assessor:
    """Call it only in a job of the engine's worker."""

    services: Services
    item: Item
    first_language: str | None
    strictness: Strictness

    def __call__(self, samples: Samples) -> Assessment:
        text = self.item.prompt.text
        return self.services.engine().assess(samples, text, **self._options(), strictness=self.strictness)

    def listen_ahead(self, samples: Samples) -> None:
        self.services.engine().listen_ahead(samples, self.item.prompt.text, **self._options())

    def _options(self) -> dict[str, Any]:
        language, say = self.item.language, self.item.prompt.say_for(self.item.language)
        return {"language": language, "first_language": self.first_language, "say": say}
