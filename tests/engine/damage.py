"""A strategy that replaces one part of a JSON document, at any depth, with anything."""

from hypothesis import strategies as st

_SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12)
_ANYTHING = st.recursive(
    _SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def damaged(draw, document):
    if not (document and isinstance(document, dict | list)) or draw(st.integers(0, 11)) == 11:
        return draw(_ANYTHING)
    copy = document.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    copy[key] = draw(damaged(copy[key]))
    return copy
