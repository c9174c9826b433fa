use std::sync::Arc;

use super::App;
use crate::base::{Cancelled, Latest, Workers};
use crate::model::analysis::{
    AnalysisCommand, LensRequest, Request, SearchRequest, SitesRequest, SortRequest, StatisticsRequest,
};

/// The work that answers the user's questions about the map.
#[derive(Default)]
pub struct Answers {
    looking: Work<LensRequest>,
    searching: Work<SearchRequest>,
    sorting: Work<SortRequest>,
    counting: Work<StatisticsRequest>,
    settling: Work<SitesRequest>,
}

type Work<Q> = Latest<Q, Result<<Q as Request>::Answer, Cancelled>>;

impl App {
    pub(super) fn handle_analysis(&mut self, command: AnalysisCommand) {
        let rules = Arc::clone(self.model.rules());
        self.model.analysis.apply(command, &rules);
    }

    /// Brings the answers up to date. It runs before every frame is drawn.
    pub(super) fn answer_questions(&mut self) {
        let Some(open) = &self.model.open else { return };
        let (analysis, work) = (&mut self.model.analysis, &mut self.upkeep.answers);
        if analysis.follow(open) {
            *work = Answers::default();
        }
        let (map, workers) = (open.document.map(), &self.platform.workers);
        let busy = [
            pursue(&mut work.looking, workers, analysis.looking(map), &mut analysis.answers.heat),
            pursue(&mut work.searching, workers, analysis.searching(map), &mut analysis.answers.found),
            pursue(&mut work.sorting, workers, analysis.sorting(), &mut analysis.answers.ranking),
            pursue(&mut work.counting, workers, analysis.counting(map), &mut analysis.answers.statistics),
            pursue(&mut work.settling, workers, analysis.settling(map), &mut analysis.answers.best_sites),
        ];
        analysis.answers.pending = busy.contains(&true);
    }
}

/// Keeps `answer` in step with `question`, and says whether a newer one is on its way.
fn pursue<Q: Request>(
    work: &mut Work<Q>,
    workers: &Workers,
    question: Option<Q>,
    answer: &mut Option<Arc<Q::Answer>>,
) -> bool {
    match question {
        Some(question) => {
            if let Some(Ok(newer)) = work.update(workers, &question, Q::answer) {
                *answer = Some(Arc::new(newer));
            }
        }
        None => {
            work.reset();
            *answer = None;
        }
    }
    work.is_busy()
}
