import json
import pickle

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from polyplens import PolyplensError
from polyplens.base.bundled import DEFAULT_MODEL
from polyplens.models.weights import load_network, save_network


def shipped_header():
    with safe_open(DEFAULT_MODEL, "np") as file:
        return file.metadata()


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
        (lambda path: path.write_bytes(DEFAULT_MODEL.read_bytes()[:-9]), "not a polyplens model"),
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
