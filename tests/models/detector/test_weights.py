import json
import pickle
import struct
from copy import deepcopy

import onnx
import pytest
import torch
from onnx import helper
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from polyplens import PolyplensError
from polyplens.base.bundled import DEFAULT_MODEL
from polyplens.models.integrity import CHECKSUM
from polyplens.models.model_file import read_description
from polyplens.models.weights import load_network, save_network


def shipped_header():
    with safe_open(DEFAULT_MODEL, "np") as file:
        return {name: value for name, value in file.metadata().items() if name != CHECKSUM}


def test_the_shipped_weights_are_small_and_describe_themselves():
    header = {name: json.loads(value) for name, value in shipped_header().items()}
    assert DEFAULT_MODEL.stat().st_size < 15_000_000
    assert (header["format_version"], header["classes"]) == (1, ["polyp"])
    assert [len(scale["anchors"]) for scale in header["scales"]] == [3, 3, 3]
    assert len(header["taps"][header["default_taps"]]) == 3
    assert 0.1 < header["threshold"] < 1


def test_a_network_survives_saving(network, tmp_path):
    save_network(network, tmp_path / "copy.safetensors")
    copy = load_network(tmp_path / "copy.safetensors")
    assert copy.description == network.description
    torch.testing.assert_close(copy.state_dict(), network.state_dict(), rtol=0, atol=0)


def with_nan(path):
    tensors = load_file(DEFAULT_MODEL)
    tensors["layers.0.conv.weight"].fill_(torch.nan)
    save_file(tensors, path, shipped_header())


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: None, "no such model"),
        (lambda path: path.write_bytes(pickle.dumps({"weights": 1})), "not a polyplens model"),
        (lambda path: path.write_bytes(DEFAULT_MODEL.read_bytes()[:-9]), "cut short"),
        (lambda path: path.write_bytes(DEFAULT_MODEL.read_bytes()[:99]), "header is damaged"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: torch.save({"a": torch.ones(1)}, path), "a PyTorch checkpoint.*train"),
        (lambda path: onnx.save(helper.make_model(onnx.GraphProto()), path), "an ONNX model"),
        (lambda path: path.write_bytes(struct.pack("<3iq9f", 0, 2, 5, *range(10))), "Darknet's"),
        (lambda path: path.write_text("version https://git-lfs.github.com/spec/v1"), "Git LFS"),
        (lambda path: save_file({"a": torch.ones(1)}, path), "no polyplens description"),
        (lambda path: save_file({}, path, {"format_version": "2"}), "format version is 2"),
        (lambda path: save_file({"a": torch.ones(1)}, path, shipped_header()), "do not fit"),
        (with_nan, "not finite"),
    ],
)
def test_a_bad_model_file_is_refused_with_its_cause(tmp_path, write, message):
    write(tmp_path / "model.safetensors")
    with pytest.raises(PolyplensError, match=message):
        load_network(tmp_path / "model.safetensors")


@pytest.fixture(params=["with a checksum", "from before checksums"])
def model_file(request, network, tmp_path):
    save_network(network, path := tmp_path / "model.safetensors")
    if request.param == "from before checksums":
        save_file(
            {name: each.clone() for name, each in load_file(path).items()}, path, shipped_header()
        )
    assert load_network(path).description == network.description
    return path


@pytest.mark.parametrize("span", [(0.5, 1), (0.95, 1), (0.3, 0.35)])
def test_a_model_with_a_hole_of_zeros_is_refused(model_file, span):
    content = bytearray(model_file.read_bytes())
    start, end = (int(share * len(content)) for share in span)
    content[start:end] = bytes(end - start)
    model_file.write_bytes(content)
    with pytest.raises(PolyplensError, match="it is damaged"):
        read_description(model_file)  # All that the CPU engine reads before it runs a model.


def test_one_changed_bit_is_noticed(network, tmp_path):
    save_network(network, path := tmp_path / "model.safetensors", compact=True)
    content = bytearray(path.read_bytes())
    content[-2] ^= 1
    path.write_bytes(content)
    with pytest.raises(PolyplensError, match="do not match its checksum"):
        load_network(path)


def test_a_checksum_does_not_excuse_weights_that_are_largely_zeros(network, tmp_path):
    emptied = deepcopy(network)
    for values in emptied.state_dict().values():
        values.zero_()
    save_network(emptied, tmp_path / "model.safetensors")
    with pytest.raises(PolyplensError, match="weights are zeros"):
        load_network(tmp_path / "model.safetensors")
