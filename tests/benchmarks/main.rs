//! `cargo bench --features benchmarks [-- FILTER...]`

fn main() -> map4x::benchmarks::Outcome {
    map4x::benchmarks::run()
}
