"""A pytest plug-in: the `data` fixture, and a guard against its tests quietly not running."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("POLYPLENS_DATA"):
        pytest.skip("set POLYPLENS_DATA to run on real data")
    return Path(os.environ["POLYPLENS_DATA"])


def pytest_addoption(parser):
    parser.addoption(
        "--require-real-data", action="store_true", help="fail unless every real-data test runs"
    )


def _required(items):
    return [
        item
        for item in items
        if item.config.getoption("require_real_data") and "data" in item.fixturenames
    ]


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    collected = _required(items)
    yield
    if config.getoption("require_real_data") and not 0 < len(collected) == len(_required(items)):
        raise pytest.UsageError("real-data tests are required, but were left out")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and _required([item]):
        report.outcome = "failed"
        report.longrepr = f"a real-data test did not run: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    report = yield
    if report.skipped and collector.config.getoption("require_real_data"):
        report.outcome = "failed"
        report.longrepr = f"a file that may hold real-data tests was skipped: {report.longrepr}"
    return report
