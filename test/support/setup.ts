import fc from 'fast-check';

// The same cases on every run; PROPERTY_SEED=N tries others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 200 });
