import copy

import numpy as np
import pytest
import pytorch_grad_cam
import torch
import torchvision
from pytorch_grad_cam.utils.model_targets import ClassifierOutputTarget

from polyplens import FrameClassifier, PolyplensError
from polyplens.base.bundled import DEFAULT_CLASSIFIER, DEFAULT_MODEL
from polyplens.engine.choose import open_engine
from polyplens.models.classifier.description import ClassifierDescription
from polyplens.models.classifier.network import Classifier, as_input, fit_field
from polyplens.models.explain.class_maps import class_maps
from polyplens.models.explain.class_methods import CLASS_METHODS
from polyplens.models.explain.mcam import decisive_slots, m_cam


@pytest.fixture(scope="module")
def pictures(demo_picture):
    return as_input([fit_field(demo_picture(index)) for index in (105, 10)])


def test_the_encoder_is_torchvisions_densenet(classifier, pictures):
    reference = torchvision.models.densenet121().features.eval()
    reference.load_state_dict(classifier.features.state_dict())
    normalise = torchvision.transforms.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))
    with torch.no_grad():
        expected = reference(normalise(pictures)).relu()
    torch.testing.assert_close(classifier.encode(pictures), expected, atol=1e-3, rtol=1e-3)


def plain_logits(memory, keys, features):
    query = features.mean((1, 2))
    likeness = torch.stack([query @ key / query.norm() / key.norm() for key in keys])
    value = (memory.scale * likeness).softmax(0) @ memory.values
    return memory.readout(torch.cat([value, query]))


def test_m_cam_is_its_definition_worked_one_slot_and_channel_at_a_time(classifier, pictures):
    batch = classifier.encode(pictures)
    memory = copy.deepcopy(classifier.memory).double()
    noise = torch.randn(memory.keys.shape, generator=torch.Generator().manual_seed(0)).double()
    for index, features in enumerate(batch.double()):
        features = features.clone().requires_grad_()
        logits = plain_logits(memory, memory.keys, features)
        chosen = int(logits.argmax())
        left = []
        for slot in range(len(noise)):
            keys = memory.keys.clone()
            keys[slot] = noise[slot]
            left.append(plain_logits(memory, keys, features).softmax(0)[chosen].item())
        slot = int(np.argmin(left))
        assert decisive_slots(classifier, batch, chosen)[index] == slot
        (gradient,) = torch.autograd.grad(logits[chosen], features)
        expected = torch.zeros(7, 7)
        for own, stored, slope in zip(features, memory.dictionary[slot], gradient, strict=True):
            likeness = (own * stored).sum() / (own.norm() * stored.norm()).clamp_min(1e-12)
            expected += slope.mean() * likeness.exp() * own.detach()
        found = m_cam(classifier, batch, chosen)[index]
        torch.testing.assert_close(found, expected.detach().relu(), atol=1e-4, rtol=1e-2)


@pytest.mark.parametrize("method", [name for name, m in CLASS_METHODS.items() if m.in_grad_cam])
def test_a_baseline_on_the_head_is_the_packages_on_the_whole_model(method, tiny_encoder, pictures):
    model = Classifier(ClassifierDescription(("a", "b"))).eval()
    for parameter in (model.memory.keys, model.memory.values):
        torch.nn.init.normal_(parameter)
    model.memory.readout.bias.data.fill_(5)
    features = model.encode(pictures[:1]).detach()
    found = class_maps(model, features, 1, method)
    whole = getattr(pytorch_grad_cam, CLASS_METHODS[method].in_grad_cam)(model, [model.features[2]])
    assert found.max() == 1
    assert np.abs(found - whole(pictures[:1], [ClassifierOutputTarget(1)])).max() < 0.03
    model.memory.readout.bias.data.fill_(-5)
    assert np.abs(found - class_maps(model, features, 1, method)).max() < 0.03


def test_the_python_interface_repeats_itself_and_names_what_it_does_not_know(polyp_picture):
    assert DEFAULT_CLASSIFIER.stat().st_size < 20_000_000
    explainer = FrameClassifier()
    first, second = (explainer.explain(polyp_picture, explained="Polyps") for _ in range(2))
    assert sum(first.scores.values()) == pytest.approx(1)
    assert first.explained == "polyps"
    assert np.array_equal(first.maps["m-cam"].values, second.maps["m-cam"].values)
    for wrong in ({"explained": "ulcer"}, {"methods": ["lime"]}):
        with pytest.raises(PolyplensError, match="is not one of"):
            explainer.explain(polyp_picture, **wrong)


def test_neither_kind_of_model_is_taken_for_the_other():
    with pytest.raises(PolyplensError, match="this is a detector"):
        FrameClassifier(DEFAULT_MODEL)
    with pytest.raises(PolyplensError, match="this is a frame classifier"):
        open_engine(DEFAULT_CLASSIFIER)


@pytest.mark.parametrize(
    ("name", "lead", "polyp", "doubts"),
    [
        ("polyps", 9, True, []),
        ("normal", 9, False, []),
        ("normal", 9, True, ["marks a polyp"]),
        ("polyps", 9, False, ["marks no polyp"]),
        ("polyps", 1, True, ["unsure"]),
    ],
)
def test_it_says_when_it_is_unsure_or_the_detector_disagrees(
    polyp_picture, name, lead, polyp, doubts
):
    explainer = FrameClassifier()
    readout = explainer._classifier.memory.readout
    readout.weight.zero_()
    readout.bias.zero_()[explainer.description.classes.index(name)] = lead
    found = explainer.explain(polyp_picture if polyp else np.zeros_like(polyp_picture), [])
    assert len(found.doubts) == len(doubts)
    assert all(words in said for words, said in zip(doubts, found.doubts, strict=True))
