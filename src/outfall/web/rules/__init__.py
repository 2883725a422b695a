"""The settings that change how a town's ordinance is computed: its closures and its readings."""
