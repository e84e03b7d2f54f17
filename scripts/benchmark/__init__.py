"""Times tarn beside its peers. Run it through scripts/bench."""
