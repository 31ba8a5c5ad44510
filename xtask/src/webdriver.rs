//! Just enough WebDriver to use a page in headless Chromium.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use serde_json::{Value, json};

use crate::screen::Screen;
use crate::{Running, eventually};

pub const CONTROL: char = '\u{e009}';
pub const ESCAPE: &str = "\u{e00c}";
pub const ENTER: &str = "\u{e007}";
pub const F3: &str = "\u{e033}";
pub const END: &str = "\u{e010}";

pub struct Browser {
    agent: ureq::Agent,
    session: String,
    _driver: Running,
}

impl Browser {
    pub fn start(downloads: &Path) -> Result<Self> {
        let port = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let driver = Running(
            Command::new("chromedriver")
                .arg(format!("--port={port}"))
                .stdout(Stdio::null())
                .spawn()
                .context("chromedriver is needed")?,
        );
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser =
            Self { agent, session: format!("http://127.0.0.1:{port}/session"), _driver: driver };
        eventually("chromedriver", || Ok(Some(std::net::TcpStream::connect(("127.0.0.1", port))?)))?;
        let mut arguments = vec![
            "--headless",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
        ];
        // Chromium will not start as root with its sandbox on.
        if Command::new("id").arg("-u").output()?.stdout == b"0\n" {
            arguments.push("--no-sandbox");
        }
        let options = json!({"args": arguments, "prefs": {"download.default_directory": downloads}});
        let capabilities = json!({"goog:chromeOptions": options, "goog:loggingPrefs": {"performance": "ALL", "browser": "ALL"}});
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": capabilities}}))?;
        browser.session =
            format!("{}/{}", browser.session, session["sessionId"].as_str().context("no session")?);
        Ok(browser)
    }

    pub fn post(&self, path: &str, body: Value) -> Result<Value> {
        let mut response = self
            .agent
            .post(format!("{}{path}", self.session))
            .content_type("application/json")
            .send(body.to_string())?;
        let mut reply: Value = serde_json::from_str(&response.body_mut().read_to_string()?)?;
        ensure!(response.status().is_success(), "{path}: {}", reply["value"]["message"]);
        Ok(reply["value"].take())
    }

    pub fn devtools(&self, command: &str, parameters: Value) -> Result<Value> {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": parameters}))
    }

    pub fn evaluate(&self, script: &str) -> Result<Value> {
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    pub fn look(&self) -> Result<Screen> {
        let shot = self.devtools("Page.captureScreenshot", json!({}))?;
        Screen::from_png(&BASE64_STANDARD.decode(shot["data"].as_str().context("no screenshot")?)?)
    }

    /// `pointer` is "mouse" or "touch".
    pub fn tap(&self, pointer: &str, (x, y): (usize, usize)) -> Result<()> {
        let pause = json!({"type": "pause", "duration": 80});
        let actions = json!([{"type": "pointerMove", "x": x, "y": y}, pause, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}, pause]);
        self.post("/actions", json!({"actions": [{"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": actions}]})).map(drop)
    }

    /// A leading [`CONTROL`] is held for the rest.
    pub fn keys(&self, keys: &str) -> Result<()> {
        let event = |kind: &str, key: char| json!({"type": kind, "value": key});
        let presses = keys
            .chars()
            .flat_map(|key| [Some(event("keyDown", key)), (key != CONTROL).then(|| event("keyUp", key))])
            .flatten();
        let actions: Vec<_> =
            presses.chain([event("keyUp", CONTROL), json!({"type": "pause", "duration": 200})]).collect();
        self.post("/actions", json!({"actions": [{"type": "key", "id": "keyboard", "actions": actions}]}))
            .map(drop)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = self.agent.delete(&self.session).call();
    }
}
