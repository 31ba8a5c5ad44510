//! Runs one job at a time behind the frames.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::host::Background;
use super::jobs::{Job, Reply, Request};
use crate::problem::Problem;
use crate::rules::Rules;
use crate::say::Language;
use crate::solve::Progress;

/// Asks for a new frame.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Serialize, Deserialize)]
pub enum Message {
    Progress(Progress),
    Done(Reply),
}

/// The way back from a background.
#[derive(Clone)]
pub struct Outbox {
    sender: Sender<Message>,
    wake: Waker,
}

impl Outbox {
    pub fn send(&self, message: Message) {
        if self.sender.send(message).is_ok() {
            (self.wake)();
        }
    }
}

/// Passes progress on only as often as anyone can read it.
pub fn now_and_then(
    report: impl Fn(Progress) + Send + Sync + 'static,
) -> Arc<dyn Fn(Progress) + Send + Sync> {
    let last = std::sync::Mutex::new(Instant::now());
    Arc::new(move |progress| {
        if let Ok(mut last) = last.lock()
            && last.elapsed().as_millis() > 200
        {
            *last = Instant::now();
            report(progress);
        }
    })
}

pub struct JobRunner {
    background: Background,
    wake: Waker,
    current: Option<(Job, Receiver<Message>)>,
    pub progress: Option<Progress>,
}

impl JobRunner {
    pub fn new(wake: Waker) -> Self {
        Self { background: Background::default(), wake, current: None, progress: None }
    }

    pub fn job(&self) -> Option<&Job> {
        self.current.as_ref().map(|(job, _)| job)
    }

    /// Cancels the job before, if it is still running.
    pub fn start(&mut self, rules: &Rules, job: Job) {
        self.cancel();
        let (sender, receiver) = channel();
        let request = Request {
            rules: rules.source().into(),
            board: rules.board,
            job: job.clone(),
            language: Language::current().code().into(),
        };
        self.background.run(request, Outbox { sender, wake: self.wake.clone() });
        self.current = Some((job, receiver));
    }

    pub fn cancel(&mut self) {
        self.progress = None;
        if self.current.take().is_some() {
            self.background.cancel();
        }
    }

    /// Cancels the job, and frees all that was solved.
    pub fn reset(&mut self) {
        self.cancel();
        self.background = Background::default();
    }

    pub fn poll(&mut self) -> Option<(Job, Reply)> {
        loop {
            let reply = match self.current.as_ref()?.1.try_recv() {
                Ok(Message::Progress(progress)) => {
                    self.progress = Some(progress);
                    continue;
                }
                Ok(Message::Done(reply)) => reply,
                Err(std::sync::mpsc::TryRecvError::Empty) => return None,
                Err(_) => Reply::Failed(crate::Error::new(Problem::WorkFailed)),
            };
            self.progress = None;
            return self.current.take().map(|(job, _)| (job, reply));
        }
    }
}

impl Drop for JobRunner {
    fn drop(&mut self) {
        self.cancel();
    }
}
