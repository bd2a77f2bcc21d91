"""The picker for a capture device and its mode, or a stream."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from polyplens.base.errors import PolyplensError
from polyplens.settings import Settings
from polyplens.video.capture import STREAM_SCHEMES, network_stream
from polyplens.video.devices import CaptureDevice, list_devices
from polyplens_app.window.widgets import button, plain_label, row


class SourceDialog(QDialog):
    device_chosen = Signal(object, object)  # With its mode, or None to find the best.
    stream_chosen = Signal(object)

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Watch live")
        self.setMinimumWidth(520)
        self._settings = settings
        self._devices: list[CaptureDevice] = []
        self.device, self.mode = QComboBox(), QComboBox()
        self.address = QLineEdit(placeholderText="rtsp://, srt:// or udp://")
        self.message = plain_label(role="error", wrap=True)
        self.device.currentIndexChanged.connect(self._list_modes)
        watch = button("Watch", self.accept)
        watch.setObjectName("primary")
        watch.setDefault(True)
        form = QFormLayout(self)
        form.setContentsMargins(22, 20, 22, 18)
        form.setSpacing(10)
        devices = row(self.device, button("Look again", self._list_devices))
        devices.setStretch(0, 1)
        form.addRow("Capture card", devices)
        form.addRow("Mode", self.mode)
        form.addRow("Or a stream", self.address)
        form.addRow(plain_label("Keep the processor's own monitor connected.", "muted"))
        form.addRow(self.message)
        form.addRow(row(None, button("Cancel", self.reject), watch))
        self._list_devices()

    def _list_devices(self) -> None:
        self.device.clear()
        self._devices = list_devices()
        self.device.addItems([each.name for each in self._devices])
        self.message.setText("" if self._devices else "No capture device was found.")

    def _list_modes(self, index: int) -> None:
        self.mode.clear()
        self._modes = self._devices[index].modes() if index >= 0 else []
        if index >= 0:
            self.mode.addItems(["Measure, and take the best", *map(str, self._modes)])
            remembered = self._settings.modes.get(self._devices[index].name, "")
            self.mode.setCurrentIndex(max(self.mode.findText(remembered), 0))

    def accept(self) -> None:
        address, index = self.address.text().strip(), self.mode.currentIndex()
        try:
            if address.partition("://")[0] in STREAM_SCHEMES:
                self.stream_chosen.emit(network_stream(address))
            elif address or not self._devices:
                raise PolyplensError("Choose a card, or give an address that starts like rtsp://")
            else:
                mode = self._modes[index - 1] if index > 0 else None
                self.device_chosen.emit(self._devices[self.device.currentIndex()], mode)
        except PolyplensError as error:
            self.message.setText(str(error))
        else:
            super().accept()
