from tests.engine.families.gated.hints import CONTEXTS, VALUES  # noqa: F401
