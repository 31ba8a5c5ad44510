use std::path::Path;
use std::process::ExitCode;

use eframe::egui::{Context, DroppedFileHandle, Ui};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Document, HtmlAnchorElement, HtmlInputElement, Url};

use crate::app::documents::{FileEvent, FileEventSender, OutgoingFile};
use crate::app::{App, Launch};
use crate::play::host::{Storage, describe, serve_jobs};
use crate::play::{Origin, Trouble};
use crate::problem::Cause;
use crate::record::MAX_FILE_BYTES;

#[wasm_bindgen]
extern "C" {
    /// These are in web/boot.js.
    #[wasm_bindgen(js_name = foxrookStopped)]
    fn show_stopped(cause: &str);
    #[wasm_bindgen(catch, js_name = foxrookCopy)]
    async fn write_to_clipboard(text: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = foxrookWarnBeforeLeaving)]
    fn set_warning(warns: bool);
    #[wasm_bindgen(js_name = foxrookLinkTo)]
    pub fn link_to(text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = foxrookLinkedText)]
    fn linked_text() -> Option<String>;
    #[wasm_bindgen(js_name = foxrookPageWith)]
    pub fn page_with(set: &str) -> Option<String>;
    #[wasm_bindgen(js_name = foxrookOwnSet)]
    fn own_set() -> Option<String>;
}

/// The page and its web workers all run this program. Only the page has a document.
pub fn main() -> ExitCode {
    match document() {
        Ok(document) => spawn_local(start(document)),
        Err(_) => serve_jobs(),
    }
    ExitCode::SUCCESS
}

fn document() -> Result<Document, JsValue> {
    Ok(web_sys::window().and_then(|window| window.document()).ok_or("there is no page")?)
}

async fn start(document: Document) {
    let (Some(canvas), Some(message)) =
        (document.get_element_by_id("board"), document.get_element_by_id("message"))
    else {
        return;
    };
    crate::say::Language::of_system().make_current();
    let create = |creation: &eframe::CreationContext| {
        let text = own_set().map(|set| (set, true)).or_else(|| Some((linked_text()?, false)));
        Ok(Box::new(App::new(&creation.egui_ctx, Storage::of_user(), Launch { text, ..Launch::default() }))
            as Box<dyn eframe::App>)
    };
    // Before the runner is made, which adds its own hook to this one.
    std::panic::set_hook(Box::new(|panic| {
        show_stopped(panic.payload_as_str().unwrap_or(tr!("an-internal-error")))
    }));
    match eframe::WebRunner::new()
        .start(canvas.unchecked_into(), eframe::WebOptions::default(), Box::new(create))
        .await
    {
        Ok(()) => _ = message.set_attribute("hidden", ""),
        Err(error) => message.set_text_content(Some(&tr!("no-webgl", error = describe(&error)))),
    }
}

pub fn copy(_: &Context, text: String, file_events: FileEventSender) {
    spawn_local(async move {
        file_events.send(match write_to_clipboard(&text).await {
            Ok(_) => FileEvent::Copied,
            Err(_) => FileEvent::Failed(Trouble::NotCopied),
        });
    });
}

pub fn warn_before_leaving(warns: bool) {
    set_warning(warns);
}

/// Offers `outgoing` as a download, or else asks what to open.
pub fn ask_for_a_file(outgoing: Option<OutgoingFile>, _: &eframe::Frame, file_events: FileEventSender) {
    match outgoing {
        Some(outgoing) => file_events.send(write(outgoing.name.clone().as_ref(), outgoing)),
        None => ask_to_open(file_events),
    }
}

fn ask_to_open(file_events: FileEventSender) {
    let failures = file_events.clone();
    let ask = || -> Result<(), JsValue> {
        let document = document()?;
        if let Some(earlier) = document.get_element_by_id("chooser") {
            earlier.remove();
        }
        let input: HtmlInputElement = document.create_element("input")?.unchecked_into();
        input.set_id("chooser");
        input.set_type("file");
        input.set_hidden(true);
        let chooser = input.clone();
        let chosen = Closure::once_into_js(move || {
            let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
            spawn_local(async move {
                // One byte past the limit is enough for the reader to refuse it.
                let read = async {
                    JsFuture::from(
                        file.slice_with_f64_and_f64(0.0, MAX_FILE_BYTES as f64 + 1.0)?.array_buffer(),
                    )
                    .await
                };
                let bytes = read.await.map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec());
                deliver(file.name().as_ref(), bytes.map_err(|error| describe(&error)), &file_events);
            });
        });
        input.set_onchange(Some(chosen.unchecked_ref()));
        document.body().ok_or("there is no page")?.append_child(&input)?;
        input.click();
        Ok(())
    };
    ask().unwrap_or_else(|error| {
        failures
            .send(FileEvent::Failed(Trouble::NoChooser { cause: Cause::Other { text: describe(&error) } }))
    });
}

pub fn open_dropped(file: DroppedFileHandle, file_events: FileEventSender) {
    spawn_local(async move { deliver(file.path(), file.bytes_async().await, &file_events) });
}

fn deliver(path: &Path, bytes: Result<Vec<u8>, String>, file_events: &FileEventSender) {
    file_events.send(match bytes {
        Ok(bytes) => FileEvent::Opened { path: path.into(), bytes },
        Err(text) => FileEvent::Failed(Trouble::NotOpened {
            file: path.display().to_string(),
            cause: Cause::Other { text },
        }),
    });
}

/// A page can only offer a download.
pub fn write(path: &Path, outgoing: OutgoingFile) -> FileEvent {
    let download = || -> Result<(), JsValue> {
        let blob = Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&js_sys::Uint8Array::from(
            &outgoing.bytes[..],
        )))?;
        let link: HtmlAnchorElement = document()?.create_element("a")?.unchecked_into();
        link.set_href(&Url::create_object_url_with_blob(&blob)?);
        link.set_download(&outgoing.name);
        link.click();
        Ok(())
    };
    match download() {
        Ok(()) => FileEvent::Saved { path: path.into(), outgoing },
        Err(error) => FileEvent::Failed(Trouble::NotSaved {
            file: outgoing.name,
            cause: Cause::Other { text: describe(&error) },
        }),
    }
}

/// A page cannot look at a file again.
pub fn origin_of(_: &Path) -> Option<Origin> {
    None
}

/// A canvas has no menu on a long press, but the browser's own text box does.
pub fn paste_by_touch(ui: &mut Ui) -> Option<String> {
    let is_asked = ui.input(|input| input.has_touch_screen())
        && crate::app::widgets::button(ui, tr!("paste-from-the-clipboard"));
    if is_asked { web_sys::window()?.prompt_with_message(tr!("paste-the-moves-here")).ok()? } else { None }
}
