//! Criterion, made to hand back what it measures.

use std::time::{Duration, Instant};

use criterion::Criterion;

pub struct Stopwatch(Criterion);

impl Stopwatch {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_secs(1));
        Self(criterion.configure_from_args())
    }

    /// The work says how many moves it made. Gives the nanoseconds for one, in the best run, or
    /// NaN if a filter on the command line left the benchmark out.
    pub fn time(&mut self, name: &str, mut work: impl FnMut() -> u64) -> f64 {
        let mut best = f64::NAN;
        self.0.bench_function(name, |bencher| {
            bencher.iter(|| {
                let began = Instant::now();
                let moves = work();
                best = best.min(began.elapsed().as_secs_f64() * 1e9 / moves as f64);
            });
        });
        best
    }
}
