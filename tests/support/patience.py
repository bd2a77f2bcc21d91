"""For tests of live view that are not about lateness, so that a busy machine changes nothing."""

from polyplens.live import recorder, session


def tolerate_lateness(monkeypatch):
    for name in ("OLDEST_RESULT_S", "OLDEST_PICTURE_S", "_NO_FRAME_S", "_DETECTION_OFF_S"):
        monkeypatch.setattr(session, name, 60.0)
    monkeypatch.setattr(recorder, "_LONGEST_WAIT_S", 60.0)
