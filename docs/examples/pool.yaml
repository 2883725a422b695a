# Try: outfall discharge docs/examples/pool.yaml
town: chicopee-ma
source: swimming_pool
chlorine_ppm: 0.4
