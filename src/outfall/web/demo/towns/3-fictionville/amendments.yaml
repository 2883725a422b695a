scenes:
  - at: -1 17:00
    do: amendments.adopt
    amendment:
      label: A higher fine for a first offense
      cite: Make-Believe Local Law No. 2
      effective: 10
      note: Made up for the demo. No real town has passed it.
      changes:
        penalties:
          fine: {tiers: [{max: 500}, {min: 350, max: 700}, {min: 700, max: 1000}]}
