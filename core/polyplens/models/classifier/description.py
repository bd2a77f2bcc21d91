"""What a frame classifier's weight file says about itself. Importing this does not load torch."""

from dataclasses import dataclass, field
from typing import Any

from polyplens.models.header import header_fields

ARCHITECTURE = "densenet121-mcam"
NOT_A_DIAGNOSIS = "Scores of a research classifier, not a diagnosis. They rule nothing out."
MOST_CLASSES = 200  # The spatial dictionary takes 1 MB a class.
SIZE = (224, 224)
POLYPS, NORMAL = "polyps", "normal"  # The classes that a detector's labels and marks bear on.


@dataclass(frozen=True)
class ClassifierDescription:
    classes: tuple[str, ...]
    multi_label: bool = False
    architecture: str = ARCHITECTURE
    slots_per_class: int = 5
    address_scale: float = 16.0  # Cosines lie in [-1, 1], and a softmax of those is nearly flat.
    training: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def from_header(cls, header: dict[str, str]) -> "ClassifierDescription":
        description = cls(**header_fields(header, cls.__dataclass_fields__))
        if not 0 < description.slots <= 5 * MOST_CLASSES:
            raise ValueError(f"it states {description.slots} memory slots")
        return description

    @property
    def slots(self) -> int:
        return self.slots_per_class * len(self.classes)
