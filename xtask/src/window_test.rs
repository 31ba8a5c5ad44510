//! Plays in real windows: mouse, two windows, the clipboard, a kill, a quit, and an idle processor.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::desktop::Desktop;
use crate::pupil::Pupil;
use crate::{Running, eventually};

const GAME: &str = "1. b1-c2 e8-d7 2. d1-e2 *";

const BEST_PLAY: &str = include_str!("../../tests/data/records/games/best-play.txt");

pub fn run(project: &Shell) -> Result<()> {
    play_a_whole_game(project)?;
    copy_kill_and_quit(project)?;
    learn_and_do_homework(project)?;
    println!("window: 3 passed, 0 failed");
    Ok(())
}

fn learn_and_do_homework(project: &Shell) -> Result<()> {
    let desktop = Desktop::start(project, "1366x768")?;
    let (_app, main, _) = desktop.launch(&[])?;
    let (sh, home) = (&desktop.sh, std::path::PathBuf::from(desktop.sh.var("FOXROOK_HOME")?));
    let pupil = Pupil {
        sh,
        program: &desktop.program,
        write: &|text| {
            desktop.input(&if text == "\n" { "key Return".into() } else { format!("type {text}") })
        },
        copy: &|| desktop.input("key ctrl+c sleep 0.1").and_then(|()| desktop.clipboard()),
        drafts: &|start| {
            let is_wanted = |file: &std::path::PathBuf| {
                file.file_name().is_some_and(|it| it.to_string_lossy().starts_with(start))
            };
            sh.read_dir(home.join("drafts"))?
                .into_iter()
                .filter(is_wanted)
                .map(|file| Ok(sh.read_file(file)?))
                .collect()
        },
    };
    desktop.key(&main, "F3")?;
    pupil.climb_the_ladder()?;
    // xclip stays to serve the text, so nothing may wait for its output.
    sh.write_file(home.join("set.txt"), pupil.set()?)?;
    let set = home.join("set.txt");
    cmd!(sh, "xclip -selection clipboard {set}").ignore_stdout().ignore_stderr().quiet().run()?;
    desktop.input("key ctrl+v sleep 1")?;
    pupil.ensure_full_marks(&pupil.do_the_homework()?)
}

fn steps_of(record: &str) -> Vec<&str> {
    record
        .split_whitespace()
        .filter(|word| {
            word.starts_with('@') || (word.len() == 5 && word.contains('-') && !word.contains('"'))
        })
        .collect()
}

/// From the first start to the 22nd move, which is past the end of the list, then copied, pasted and watched.
fn play_a_whole_game(project: &Shell) -> Result<()> {
    let desktop = Desktop::start(project, "1366x768")?;
    let (_app, main, moves) = desktop.launch(&[])?;
    let screen = desktop.look(&main)?;
    let board = screen.board().context("there is no board")?;
    // New game, and then Two players.
    let (x, y) = *screen.accent_blocks().get(1).context("the card offers no choice")?;
    desktop.click(&main, (x + 20, y + 15))?;
    // The current move is lit in the accent colour, as the Copy button is.
    let lit_move = || -> Result<_> {
        Ok(Some(desktop.look(&moves)?.accent_blocks())
            .filter(|blocks| blocks.len() == 2)
            .map(|blocks| blocks[0]))
    };
    let mut before = None;
    for step in steps_of(BEST_PLAY) {
        for square in step.trim_start_matches('@').split('-') {
            desktop.click(&main, board.centre(square))?;
        }
        let is_new = |lit: &(usize, usize)| before.is_none_or(|(x, _)| x != lit.0);
        before = Some(eventually(&format!("{step} to be in view"), || Ok(lit_move()?.filter(is_new)))?);
    }
    let copied = eventually("the whole game on the clipboard", || {
        desktop.key(&moves, "ctrl+c")?;
        Ok(Some(desktop.clipboard()?).filter(|text| steps_of(text) == steps_of(BEST_PLAY)))
    })?;
    ensure!(copied.ends_with("1-0"), "{copied}");
    desktop.key(&main, "ctrl+v")?;
    eventually("the replay to begin at the top", || Ok(lit_move()?.filter(|&(_, y)| y < 100)))?;
    eventually("the list to follow the replay", || Ok(lit_move()?.filter(|&(_, y)| y > 150)))?;
    desktop.key(&main, "End")?;
    eventually("the last move again", || Ok(lit_move()?.filter(|&lit| Some(lit) == before)))?;

    // A maximised window leaves no room beside it, so Moves is docked meanwhile.
    desktop.input(&format!("mousemove --window {main} 300 -8 click --repeat 2 --delay 60 1"))?;
    eventually("the window to be maximised", || Ok((desktop.look(&main)?.width == 1366).then_some(())))?;
    desktop.key(&main, "ctrl+l sleep 0.5 key ctrl+l")?;
    eventually("Copy at the bottom right", || {
        Ok(desktop.look(&main)?.runs(crate::screen::ACCENT).into_iter().find(|&(x, y)| x > 1200 && y > 600))
    })?;
    Ok(())
}

fn copy_kill_and_quit(project: &Shell) -> Result<()> {
    let desktop = Desktop::start(project, "1366x768")?;
    desktop.sh.write_file("target/opening.txt", "0. @e8")?;
    let (app, main, moves) = desktop.launch(&["target/opening.txt"])?;
    ensure!(main != moves, "Moves must be a window of its own");
    let board = desktop.look(&main)?.board().context("there is no board")?;
    desktop.key(&main, "End")?;
    for square in ["b1", "c2", "e8", "d7"] {
        desktop.click(&main, board.centre(square))?;
    }
    let ((x, y), (to_x, to_y)) = (board.centre("d1"), board.centre("e2"));
    desktop.input(&format!("mousemove --window {main} {x} {y} sleep 0.2 mousedown 1 sleep 0.2 mousemove --window {main} {to_x} {to_y} sleep 0.3 mouseup 1"))?;

    let copy_button = desktop.look(&moves)?.lowest_main_button().context("there is no Copy button")?;
    eventually("the game on the clipboard", || {
        desktop.click(&moves, copy_button)?;
        Ok(desktop.clipboard()?.ends_with(GAME).then_some(()))
    })?;

    // Pasting must bring back the copied game, without the move made since.
    desktop.key(&main, "d 7 c 6")?;
    let saved_games = || {
        desktop.sh.read_dir(format!("{}/games", desktop.sh.var("FOXROOK_HOME")?)).map_err(anyhow::Error::from)
    };
    desktop.key(&moves, "ctrl+v")?;
    eventually("the pasted game to be saved", || Ok((saved_games()?.len() == 2).then_some(())))?;
    desktop.key(&main, "End d 7 e 6")?;
    let copied_from = |window: &str| {
        eventually("the pasted game, played on", || {
            desktop.key(window, "ctrl+c")?;
            Ok(desktop.clipboard()?.ends_with(&GAME.replace('*', "d7-e6 *")).then_some(()))
        })
    };
    copied_from(&moves)?;
    eventually("the program to fall idle", || {
        let before = processor_ticks(&app)?;
        std::thread::sleep(Duration::from_secs(2));
        Ok((processor_ticks(&app)? == before).then_some(()))
    })?;

    drop(app);
    let (mut app, main, _) = desktop.launch(&[])?;
    copied_from(&main)?;

    desktop.input(&format!("windowsize --sync {main} 900 600"))?;
    desktop.key(&main, "alt+F4")?;
    ensure!(eventually("the program to quit", || Ok(app.0.try_wait()?))?.success(), "quitting failed");
    let (_app, main, _) = desktop.launch(&[])?;
    ensure!(desktop.look(&main)?.width == 900, "the window must come back at the size that it had");

    let program = &desktop.program;
    let without_opengl = cmd!(desktop.sh, "{program}").envs([
        ("__GLX_VENDOR_LIBRARY_NAME", "none"),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "none"),
        ("LIBGL_DRIVERS_PATH", "none"),
    ]);
    let output = without_opengl.ignore_status().output()?;
    ensure!(
        output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("OpenGL"),
        "{output:?}"
    );
    Ok(())
}

fn processor_ticks(app: &Running) -> Result<String> {
    let status = std::fs::read_to_string(format!("/proc/{}/stat", app.0.id()))?;
    Ok(status.split(' ').skip(13).take(2).collect::<Vec<_>>().join(" "))
}
