amendments:
  ordinance_931:
    label: More time to correct, and a higher daily minimum
    cite: Ordinance 931
    effective: 2026-07-01
    changes:
      clocks:
        correct: {due: {count: 14 days, from: {moment: receipt}}}
      penalties:
        civil: {min_per_day: 40}
