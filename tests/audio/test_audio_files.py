import av
import numpy as np
import pytest
import soundfile
from made_up import tone

from tutor.audio import MAX_TAKE_SECONDS, SAMPLE_RATE
from tutor.audio.files import AudioEncoder, decode_audio, encode_audio, read_audio, write_audio
from tutor.errors import TutorError


def assert_is_the_tone(samples):
    assert samples.dtype == np.float32
    assert len(samples) == pytest.approx(SAMPLE_RATE, rel=0.1)
    assert np.abs(np.fft.rfft(samples, SAMPLE_RATE)).argmax() == 220
    assert samples[2000:-2000].std() == pytest.approx(tone().std(), rel=0.1)


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_16", 16000, 1),
        ("a.wav", "PCM_U8", 8000, 1),
        ("a.wav", "PCM_24", 96000, 6),
        ("a.wav", "PCM_16", 48000, 10),
        ("a.wav", "DOUBLE", 44100, 2),
        ("a.wav", "ULAW", 8000, 1),
        ("a.flac", "PCM_24", 22050, 8),
        ("a.mp3", "MPEG_LAYER_III", 44100, 2),
        ("a.ogg", "VORBIS", 32000, 2),
        ("a.ogg", "VORBIS", 32000, 10),
        ("a.ogg", "OPUS", 48000, 2),
    ],
)
def test_any_format_rate_and_channel_count(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, np.tile(tone(1, rate=rate)[:, None], channels), rate, subtype)
    assert_is_the_tone(read_audio(tmp_path / name))


def test_m4a_under_a_misleading_name(tmp_path):
    path = tmp_path / "запись 1.wav"
    frame = av.AudioFrame.from_ndarray(tone(1, rate=44100)[None], format="fltp", layout="mono")
    frame.sample_rate = 44100
    with av.open(path, "w", format="ipod") as container:
        stream = container.add_stream("aac", rate=44100, layout="mono")
        container.mux(stream.encode(frame) + stream.encode(None))
    assert_is_the_tone(read_audio(path))


def test_a_tag_after_an_mp3_is_passed_over_but_damage_within_it_is_not(tmp_path):
    soundfile.write(tmp_path / "a.mp3", tone(1), SAMPLE_RATE)
    content, tag = (tmp_path / "a.mp3").read_bytes(), b"LYRICSBEGIN" + b"la " * 800
    assert_is_the_tone(decode_audio(content + tag))
    with pytest.raises(TutorError, match="damaged"):
        decode_audio(content[:-1000] + tag + content[-1000:])


def test_a_long_recording_keeps_every_sample(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.stack([tone(40), tone(40) / 2], axis=1), SAMPLE_RATE)
    np.testing.assert_allclose(read_audio(tmp_path / "a.wav"), tone(40) * 0.75, atol=1e-4)


@pytest.mark.parametrize("suffix", [".wav", ".FLAC", ".opus"])
def test_written_audio_reads_back(tmp_path, suffix):
    write_audio(tmp_path / f"a{suffix}", tone(1))
    assert_is_the_tone(read_audio(tmp_path / f"a{suffix}"))


def test_flac_keeps_every_sample_and_clips_instead_of_wrapping():
    samples = np.append(tone(), np.float32([1.5, -1.5]))
    np.testing.assert_allclose(decode_audio(encode_audio(samples, ".flac")), samples.clip(-1, 1), atol=4e-5)


@pytest.mark.parametrize("content", [b"", b"not audio at all", b"RIFF\x00\x00\x00\x00WAVE"])
def test_empty_or_damaged_file_is_named(tmp_path, content):
    (tmp_path / "bad.wav").write_bytes(content)
    with pytest.raises(TutorError, match=r"bad\.wav is empty"):
        read_audio(tmp_path / "bad.wav")


def test_missing_file_and_folder_are_named(tmp_path):
    with pytest.raises(TutorError, match=r"gone\.wav: No such file"):
        read_audio(tmp_path / "gone.wav")
    with pytest.raises(TutorError, match="Cannot read"):
        read_audio(tmp_path)


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile real.wav\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.wav\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_playlist_is_not_followed(tmp_path, playlist):
    write_audio(tmp_path / "real.wav", tone())
    (tmp_path / "list.m3u8").write_text(playlist)
    with pytest.raises(TutorError, match="not audio"):
        read_audio(tmp_path / "list.m3u8")


def test_samples_that_are_not_numbers_are_refused(tmp_path):
    soundfile.write(tmp_path / "nan.wav", np.full(100, np.nan), SAMPLE_RATE, "FLOAT")
    with pytest.raises(TutorError, match="not numbers"):
        read_audio(tmp_path / "nan.wav")


def test_an_overlong_recording_is_refused(tmp_path):
    soundfile.write(tmp_path / "long.flac", np.zeros((MAX_TAKE_SECONDS + 1) * 8000, np.int16), 8000)
    with pytest.raises(TutorError, match="longer than 10 minutes"):
        read_audio(tmp_path / "long.flac")


@pytest.mark.parametrize("kept", [30_001, 20_000])
def test_encoding_while_recording_gives_the_same_file_even_if_less_is_kept(kept):
    take, encoder = tone(2), AudioEncoder(".flac")
    for length in (0, 700, 700, 500, 25_013):
        encoder.follow(take[:length])
    assert encoder.finish(take[:kept]) == encode_audio(take[:kept], ".flac")
