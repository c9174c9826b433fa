use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Does `work` for each number below `count`, on every core, and gives the results in order. A failure ends it.
///
/// It has threads of its own: in rayon's shared pool, long work would hold up the window's short jobs.
pub fn on_every_core<T: Send, E: Send>(
    count: usize,
    work: impl Fn(usize) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&number| number < count);
        let done = numbers.map(|number| Ok((number, work(number)?))).collect::<Result<Vec<_>, E>>();
        done.inspect_err(|_| next.store(count, Relaxed))
    };
    let mut done = std::thread::scope(|scope| {
        let others =
            Vec::from_iter((1..rayon::current_num_threads().min(count)).map(|_| scope.spawn(take_turns)));
        let mut done = take_turns()?;
        for other in others {
            done.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(done)
    })?;
    done.sort_by_key(|&(number, _)| number);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
