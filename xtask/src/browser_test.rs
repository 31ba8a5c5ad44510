//! Uses foxrook.html from a file, offline, as someone without Rust would.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use xshell::Shell;

use crate::eventually;
use crate::pupil::Pupil;
use crate::screen::{Board, DARK_SQUARE, WIN};
use crate::webdriver::{Browser, CONTROL, END, ENTER, ESCAPE, F3};

struct Visit<'a> {
    browser: Browser,
    url: String,
    folder: &'a Path,
}

pub fn run(sh: &Shell) -> Result<()> {
    let page = sh.current_dir().join(crate::page::PAGE);
    ensure!(page.exists(), "run `cargo xtask page` first");
    let folder = tempfile::tempdir()?;
    let visit = Visit {
        browser: Browser::start(folder.path())?,
        url: format!("file://{}", page.display()),
        folder: folder.path(),
    };
    visit.browser.devtools(
        "Network.emulateNetworkConditions",
        json!({"offline": true, "latency": 0, "downloadThroughput": 0, "uploadThroughput": 0}),
    )?;
    visit.play_the_computer_to_the_end()?;
    visit.copy_paste_save_and_restore()?;
    visit.analyse_and_check(sh)?;
    visit.play_by_touch_during_a_long_solve()?;
    visit.nothing_was_requested()?;
    visit.learn_and_do_homework_on_a_phone(sh)?;
    visit.say_what_the_browser_refuses()?;
    println!("browser: 7 passed, 0 failed");
    Ok(())
}

impl Visit<'_> {
    fn load(&self, width: u32, height: u32) -> Result<Board> {
        let is_phone = width < 500;
        self.browser.devtools(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": is_phone}),
        )?;
        self.browser.post("/url", json!({"url": self.url}))?;
        eventually("the board", || Ok(self.browser.look()?.board()))
    }

    fn setting(&self, name: &str) -> Result<Value> {
        self.browser.evaluate(&format!("return JSON.parse(localStorage['foxrook/settings.json']).{name}"))
    }

    /// Waits until the saved game in progress is as wanted, and returns its record.
    fn record(&self, what: &str, is_wanted: impl Fn(&str) -> bool) -> Result<String> {
        eventually(what, || {
            let record = self.browser.evaluate(&format!(
                "return JSON.parse(localStorage['foxrook/' + {}]).record",
                self.setting("current")?
            ))?;
            Ok(record.as_str().filter(|record| is_wanted(record)).map(String::from))
        })
    }

    fn open(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        std::fs::write(&path, text)?;
        self.browser.evaluate("document.getElementById('chooser')?.remove()")?;
        self.browser.keys(&format!("{CONTROL}o"))?;
        let element = eventually("the file chooser", || {
            self.browser.post("/element", json!({"using": "css selector", "value": "#chooser"})).map(Some)
        })?;
        let id = element
            .as_object()
            .and_then(|element| element.values().next()?.as_str())
            .context("no element")?;
        self.browser.post(&format!("/element/{id}/value"), json!({"text": path})).map(drop)
    }

    /// Software OpenGL can be slow enough for two taps to fall into one frame, so a move may need another try.
    fn tap_until_played(&self, pointer: &str, board: &Board, squares: &[&str], written: &str) -> Result<()> {
        eventually(written, || {
            if self.record("the game", |_| true)?.contains(written) {
                return Ok(Some(()));
            }
            self.browser.keys(ESCAPE)?;
            squares
                .iter()
                .try_for_each(|square| self.browser.tap(pointer, board.centre(square)))
                .map(|()| None)
        })
    }

    /// Each time, the first fox that can step does.
    fn play_the_computer_to_the_end(&self) -> Result<()> {
        let board = self.load(1366, 768)?;
        // The first start's card has Two players, and then this.
        let (x, y) = *self.browser.look()?.accent_blocks().get(2).context("the card offers no choice")?;
        self.browser.tap("mouse", (x + 20, y + 15))?;
        let mut foxes = ["b1", "d1", "f1", "h1"].map(String::from);
        for turn in 0.. {
            let steps = |record: &str| {
                record
                    .split_whitespace()
                    .filter(|word| word.starts_with('@') || (word.len() == 5 && word.contains('-')))
                    .map(String::from)
                    .collect::<Vec<_>>()
            };
            let record = self.record("the rabbit's move", |record| {
                steps(record).len() == 2 * turn + 1 || !record.ends_with("*\n")
            })?;
            if !record.ends_with("*\n") {
                ensure!(turn > 2 && record.contains("Computer: Fair"), "{record}");
                break;
            }
            let last = steps(&record).pop().context("no step")?;
            let forward = |fox: &str, way: i8| {
                String::from_utf8(vec![fox.as_bytes()[0].wrapping_add_signed(way), fox.as_bytes()[1] + 1])
                    .ok()
            };
            let is_free = |to: &String| {
                ("a".."i").contains(&&to[..1])
                    && !to.ends_with('9')
                    && !last.ends_with(to)
                    && !foxes.contains(to)
            };
            let (fox, to) = (0..4)
                .find_map(|fox| {
                    Some((
                        fox,
                        [1, -1].into_iter().filter_map(|way| forward(&foxes[fox], way)).find(is_free)?,
                    ))
                })
                .context("no move")?;
            self.tap_until_played(
                "mouse",
                &board,
                &[&foxes[fox], &to],
                &format!("{}. {}-{to}", turn + 1, foxes[fox]),
            )?;
            foxes[fox] = to;
        }
        Ok(())
    }

    fn copy_paste_save_and_restore(&self) -> Result<()> {
        let (played, key) = (self.record("the game", |_| true)?, self.setting("current")?);
        self.browser.keys(&format!("{CONTROL}c"))?;
        self.browser.keys(&format!("{CONTROL}v"))?;
        eventually("the pasted game", || Ok((self.setting("current")? != key).then_some(())))?;
        self.record("the same moves", |record| record == played)?;
        self.load(1366, 768)?;
        self.browser.keys(&format!("{CONTROL}s"))?;
        eventually("the download", || {
            Ok((std::fs::read_to_string(self.folder.join("foxes-game.txt"))? == played).then_some(()))
        })
    }

    fn analyse_and_check(&self, sh: &Shell) -> Result<()> {
        self.open("rooks.txt", "[Game \"two-rooks\"] @a2 a2-a5")?;
        self.record("the opened game", |record| record.contains("a2-a5"))?;
        self.browser.keys(END)?;
        self.browser.keys(&format!("{CONTROL}e"))?;
        eventually("a winning move to be marked", || Ok(self.browser.look()?.runs(WIN).first().copied()))?;
        self.open("idea.rhai", &sh.read_file("strategies/same-line.rhai")?)?;
        let sheet_button = |below: usize| {
            eventually("a button", || {
                let screen = self.browser.look()?;
                Ok(screen.lowest_main_button().filter(|&(_, y)| y > below && screen.board().is_none()))
            })
        };
        let check = sheet_button(0)?;
        self.browser.tap("mouse", check)?;
        self.browser.tap("mouse", sheet_button(check.1 + 40)?)?;
        self.record("the counterexample", |record| record.contains("throws the win away")).map(drop)
    }

    fn play_by_touch_during_a_long_solve(&self) -> Result<()> {
        self.open("big.txt", "[Game \"bishops\"] [Board \"8x8\"] @d4")?;
        self.record("the big game", |record| record.contains("bishops"))?;
        let board = self.load(390, 800)?;
        ensure!(self.setting("analysis")? == true, "Analysis must still be on, or nothing is being solved");
        self.tap_until_played("touch", &board, &["e4"], "@d4 @e4")?;
        self.tap_until_played("touch", &board, &["a2"], "2. @a2")
    }

    fn learn_and_do_homework_on_a_phone(&self, sh: &Shell) -> Result<()> {
        let text_of =
            |script: &str| Ok(self.browser.evaluate(script)?.as_str().unwrap_or_default().to_owned());
        let pupil = Pupil {
            sh,
            program: &crate::release_program(sh)?,
            write: &|text| self.browser.keys(if text == "\n" { ENTER } else { text }),
            copy: &|| {
                self.browser.evaluate(
                    "window.copied = ''; navigator.clipboard.writeText = async (text) => { copied = text }",
                )?;
                // There is nothing to copy until the exercises are made.
                eventually("a copy", || {
                    self.browser.keys(&format!("{CONTROL}c"))?;
                    Ok(Some(text_of("return copied")?).filter(|text| !text.is_empty()))
                })
            },
            drafts: &|start| {
                text_of(&format!(
                    "return Object.keys(localStorage).filter((key) => key.startsWith('foxrook/drafts/{start}')).map((key) => localStorage[key]).join('')"
                ))
            },
        };
        self.load(390, 800)?;
        let link = text_of("return foxrookLinkTo('{100% <b>ő} @c8 b1-a2')")?;
        self.browser.post("/url", json!({"url": link.replace("game=", "game=%5BGame%20%22foxes%22%5D")}))?;
        self.record("the linked game", |record| record.contains("{100% <b>ő} 0. @c8 1. b1-a2"))?;
        self.browser.keys(F3)?;
        eventually("the ladder", || Ok((pupil.copy)()?.contains("[Position").then_some(())))?;
        pupil.climb_the_ladder()?;
        let set = pupil.set()?.replacen("\n*", "\n{</script><script>document.title = 'run'</script>} *", 1);
        sh.write_file(
            self.folder.join("class.html"),
            text_of(&format!("return foxrookPageWith({})", json!(set)))?,
        )?;
        self.browser.post("/url", json!({"url": format!("file://{}/class.html", self.folder.display())}))?;
        eventually("the set", || Ok(self.browser.look()?.board()))?;
        pupil.do_the_homework()?;
        ensure!(text_of("return document.title")? != "run", "the teacher's text was run");
        self.browser.keys(&format!("{CONTROL}s"))?;
        pupil.ensure_full_marks(&eventually("the download", || {
            Ok(Some(sh.read_file(self.folder.join("homework.txt"))?))
        })?)
    }

    fn say_what_the_browser_refuses(&self) -> Result<()> {
        // A problem is shown above the board, which then starts lower.
        let top_of_board =
            || anyhow::Ok(self.browser.look()?.runs(DARK_SQUARE).first().context("there is no board")?.1);
        let refusals = [
            ("navigator.clipboard.writeText = () => Promise.reject(new Error('no'))", format!("{CONTROL}c")),
            (
                "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
                format!("{CONTROL}f"),
            ),
        ];
        for (refusal, keys) in refusals {
            self.load(1366, 768)?;
            let before = top_of_board()?;
            self.browser.evaluate(refusal)?;
            self.browser.keys(&keys)?;
            eventually(refusal, || Ok((top_of_board()? > before + 30).then_some(())))?;
        }
        self.browser.evaluate("const canvas = document.getElementById('board'); (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context').loseContext()")?;
        eventually("a message about the lost graphics", || {
            Ok(self
                .browser
                .evaluate("return document.body.innerText")?
                .as_str()
                .filter(|text| text.contains("Reload the page"))
                .map(drop))
        })
    }

    fn nothing_was_requested(&self) -> Result<()> {
        let log = |kind: &str| {
            Ok::<_, anyhow::Error>(
                self.browser.post("/se/log", json!({"type": kind}))?.as_array().cloned().unwrap_or_default(),
            )
        };
        let events = log("performance")?
            .into_iter()
            .filter_map(|entry| serde_json::from_str::<Value>(entry["message"].as_str()?).ok());
        let urls: Vec<String> = events
            .filter_map(|event| event["message"]["params"]["request"]["url"].as_str().map(String::from))
            .collect();
        let is_its_own =
            |url: &String| *url == self.url || url.starts_with("blob:") || url.starts_with("data:");
        ensure!(urls.contains(&self.url) && urls.iter().all(is_its_own), "{urls:?}");
        let errors: Vec<_> = log("browser")?.into_iter().filter(|entry| entry["level"] == "SEVERE").collect();
        ensure!(errors.is_empty(), "{errors:?}");
        Ok(())
    }
}
