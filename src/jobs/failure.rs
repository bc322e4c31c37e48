//! The last job that failed, so that it is reported and not asked for again.

pub struct Failure<Job>(Option<(Job, String)>);

impl<Job> Default for Failure<Job> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Job: PartialEq> Failure<Job> {
    pub fn record(&mut self, job: Job, message: String) {
        self.0 = Some((job, message));
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }

    pub fn of(&self, job: &Job) -> Option<&str> {
        self.0.as_ref().filter(|(failed, _)| failed == job).map(|(_, message)| message.as_str())
    }
}
