"""Faults of the recording itself, which may lower a score unfairly."""

import numpy as np

from tutor.acoustics.chunks import loud_power
from tutor.acoustics.inventory import FRAME_SAMPLES
from tutor.acoustics.listener import Take
from tutor.acoustics.prosody import BAND_EDGES_HZ, mean_square
from tutor.assessment.result import RecordingWarning
from tutor.audio import Samples

_CLIPPED_SHARE = 0.002  # of the sounding samples, lying at the take's very peak
_LOW_LEVEL_DBFS = -45
_LOWEST_SNR_DB = 20  # vowels over the quietest twentieth of the take
_TELEPHONE_EDGE_HZ = 4400
_LOWEST_TREBLE_DB = -45  # the strongest frame above that edge, against the vowels


def recording_warnings(samples: Samples, take: Take) -> tuple[RecordingWarning, ...]:
    powers, top = take.band_powers.sum(axis=1), 0.98 * min(max(samples.max(), -samples.min()), 1)
    clipped = np.count_nonzero(samples > top) + np.count_nonzero(samples < -top)
    vowel_power = loud_power(powers)
    frames = take.first_frame + np.arange(len(powers))
    # Without the silence that pads a tightly cut take. That of a microphone's noise gate counts.
    recorded = powers[take.encoded & (frames >= 0) & (frames < len(samples) // FRAME_SAMPLES)]
    treble = take.band_powers[:, BAND_EDGES_HZ.index(_TELEPHONE_EDGE_HZ) :].sum(axis=1)
    sounding_samples = take.encoded.sum() * FRAME_SAMPLES
    faults: dict[RecordingWarning, object] = {
        "clipping": clipped > _CLIPPED_SHARE * sounding_samples,
        "low_level": mean_square(vowel_power) < 10 ** (_LOW_LEVEL_DBFS / 10),
        "noise": np.quantile(recorded, 0.05) > vowel_power * 10 ** (-_LOWEST_SNR_DB / 10),
        "narrow_band": np.quantile(treble, 0.98) < vowel_power * 10 ** (_LOWEST_TREBLE_DB / 10),
    }
    return tuple(name for name, found in faults.items() if found)
