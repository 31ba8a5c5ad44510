use std::io;

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::Error;
use crate::play::job_runner::{Message, Outbox, now_and_then};
use crate::play::jobs::{Reply, Request};
use crate::play::trouble::Location;
use crate::play::worker::Worker;
use crate::problem::Problem;
use crate::solve::Watch;

#[wasm_bindgen]
extern "C" {
    /// From web/boot.js: a web worker that runs this same program.
    #[wasm_bindgen(catch, js_name = foxrookWorker)]
    fn new_web_worker() -> Result<web_sys::Worker, JsValue>;
}

pub fn describe(error: &JsValue) -> String {
    error.dyn_ref::<js_sys::Error>().map_or_else(|| format!("{error:?}"), |error| error.message().into())
}

/// A web worker, started when first needed. It cannot be interrupted, so cancelling ends it.
#[derive(Default)]
pub struct Background {
    worker: Option<web_sys::Worker>,
    listener: Option<Closure<dyn FnMut(JsValue)>>,
}

impl Background {
    pub fn run(&mut self, request: Request, outbox: Outbox) {
        let failure =
            |cause: String| Message::Done(Reply::Failed(Error::new(Problem::WorkerFailed { cause })));
        let replies = outbox.clone();
        let listener = Closure::<dyn FnMut(JsValue)>::new(move |event: JsValue| {
            let text = event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string());
            replies.send(
                text.and_then(|text| serde_json::from_str(&text).ok())
                    .unwrap_or_else(|| Message::Done(Reply::Failed(Error::new(Problem::WorkerDied)))),
            );
        });
        let started = self.worker.take().map_or_else(new_web_worker, Ok).and_then(|worker| {
            worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
            worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
            worker.post_message(&serde_json::to_string(&request).unwrap_or_default().into()).map(|()| worker)
        });
        self.listener = Some(listener);
        self.worker = started.map_err(|error| outbox.send(failure(describe(&error)))).ok();
    }

    pub fn cancel(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.terminate();
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// The other end of a [`Background`].
pub fn serve_jobs() {
    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }
    fn post(message: &Message) {
        _ = scope().post_message(&serde_json::to_string(message).unwrap_or_default().into());
    }
    let mut worker = Worker::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        if let Some(request) = event.data().as_string().and_then(|text| serde_json::from_str(&text).ok()) {
            let watch = Watch {
                listener: Some(now_and_then(|progress| post(&Message::Progress(progress)))),
                ..Watch::default()
            };
            post(&Message::Done(worker.answer(request, &watch)));
        }
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

/// Workers cannot reach the local storage, so this work is done at once.
pub fn in_background(work: impl FnOnce()) {
    work();
}

/// Texts kept between visits, in the browser's local storage.
#[derive(Clone)]
pub struct Storage {
    storage: Option<web_sys::Storage>,
}

/// All pages opened from files may share one storage.
const PREFIX: &str = "foxrook/";

fn failed(error: JsValue) -> io::Error {
    let is_full = error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "QuotaExceededError");
    io::Error::new(if is_full { io::ErrorKind::StorageFull } else { io::ErrorKind::Other }, describe(&error))
}

impl Storage {
    pub fn of_user() -> Self {
        Self { storage: web_sys::window().and_then(|window| window.local_storage().ok()?) }
    }

    pub fn place_of(&self, key: &str) -> Location {
        if key.is_empty() { Location::Browser } else { Location::InBrowser { key: key.into() } }
    }

    pub fn get(&self, key: &str) -> io::Result<Option<String>> {
        self.storage
            .as_ref()
            .map_or(Ok(None), |storage| storage.get_item(&format!("{PREFIX}{key}")).map_err(failed))
    }

    pub fn put(&self, key: &str, text: &str) -> io::Result<()> {
        let storage = self.storage.as_ref().ok_or(io::ErrorKind::PermissionDenied)?;
        storage.set_item(&format!("{PREFIX}{key}"), text).map_err(failed)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.put(to, &self.get(from)?.unwrap_or_default()).and_then(|()| self.remove(from))
    }

    pub fn remove(&self, key: &str) -> io::Result<()> {
        self.storage
            .as_ref()
            .map_or(Ok(()), |storage| storage.remove_item(&format!("{PREFIX}{key}")).map_err(failed))
    }

    pub fn keys(&self, group: &str) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        let keys = (0..storage.length().unwrap_or(0))
            .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()));
        keys.filter(|key| key.starts_with(&format!("{group}/"))).collect()
    }

    /// Only the tab that a person is using writes, so there is nothing to lock.
    pub fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
