"""Requests that schemathesis makes from the OpenAPI document, valid and not, with real ids in most places."""

import random
from contextlib import suppress

import pytest
from hypothesis import Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable


def with_real_values(value, real, chance, name=""):
    if isinstance(value, dict):
        return {key: with_real_values(one, real, chance, key) for key, one in value.items()}
    if isinstance(value, list):
        return [with_real_values(one, real, chance, name) for one in value]
    return real[name] if isinstance(value, str) and name in real and chance.random() < 0.8 else value


def operations_of(bench):
    import schemathesis

    schema = schemathesis.openapi.from_dict(bench.client.app.openapi())
    return [found.ok() for found in schema.get_all_operations()]


def try_operation(bench, operation, examples, *, valid):
    from schemathesis import GenerationMode
    from schemathesis.core import NotSet

    chance, real = random.Random(operation.label), bench.real_path(operation.path)
    mode = GenerationMode.POSITIVE if valid else GenerationMode.NEGATIVE

    @seed(0)
    @settings(max_examples=examples, phases=[Phase.generate])
    @given(operation.as_strategy(mode, headers={}))
    def attempt(case):
        parameters = real | {name: one for name, one in case.path_parameters.items() if chance.random() < 0.1}
        body = None if isinstance(case.body, NotSet) else case.body
        query, body = (with_real_values(part, bench.real, chance) for part in (case.query, body))
        form = "form" in (case.media_type or "")
        response = bench.send(case.method, case.path, parameters, query, body, form=form)
        if (response and response.is_success and case.method == "DELETE") or bench.has_grown():
            bench.reset()

    attempt()


def test_a_sample_of_the_operations_answers_without_a_fault(bench):
    for operation in random.Random(0).sample(operations_of(bench), 10):
        try_operation(bench, operation, 4, valid=True)
    bench.assert_sound()
    assert bench.share_reached() > 0.5


@pytest.mark.long
@pytest.mark.timeout(3600)
def test_every_operation_answers_without_a_fault_and_leaves_the_book_readable(on_either, bench):
    for operation in operations_of(bench):
        try_operation(bench, operation, 40, valid=True)
        if operation.body or list(operation.query):
            with suppress(Unsatisfiable):  # it takes any text, so nothing is invalid
                try_operation(bench, operation, 10, valid=False)
        if operation.body:
            bench.read_everything()
        bench.reset()
    bench.assert_sound()
    assert bench.share_reached() > 0.85
