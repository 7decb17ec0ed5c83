"""Results gathers what students hand in, marks it, and shows what to teach again."""
