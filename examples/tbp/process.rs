//! A bot in another process, which exchanges a line of JSON at a time.

use crate::Fallible;
use crate::arena::clock::Clock;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

/// How long a reply may take.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    /// The time that it has thought for.
    pub clock: Clock,
    /// What it calls itself.
    pub name: String,
}

impl Process {
    /// Starts a program, and waits until it is ready to play.
    pub fn start(program: &str, arguments: &[String]) -> Fallible<Self> {
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("Cannot run {program}: {error}"))?;
        let lines = BufReader::new(child.stdout.take().expect("piped")).lines();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut process = Self {
            input: child.stdin.take().expect("piped"),
            output,
            clock: Clock::of(child.id()),
            name: program.into(),
            child,
        };
        if let Some(name) = process.receive("info")?["name"].as_str() {
            process.name = name.into();
        }
        process.send(json!({ "type": "rules", "randomizer": "seven_bag" }))?;
        process.receive("ready")?;
        process.clock = Clock::of(process.child.id());
        Ok(process)
    }

    /// Suspends or resumes the program, which would otherwise think during its opponent's turn. Only Unix can.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn set_running(&self, running: bool) -> Fallible<()> {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process};
            let signal = if running { Signal::CONT } else { Signal::STOP };
            kill_process(Pid::from_child(&self.child), signal)?;
        }
        Ok(())
    }

    pub fn send(&mut self, message: Value) -> Fallible<()> {
        let sent = self.input.write_all(format!("{message}\n").as_bytes());
        Ok(sent.map_err(|_| format!("{} has stopped listening", self.name))?)
    }

    /// The next message of a type. Others are skipped, as the protocol asks, unless they report an error.
    pub fn receive(&mut self, kind: &str) -> Fallible<Value> {
        let name = &self.name;
        loop {
            let line = self
                .output
                .recv_timeout(PATIENCE)
                .map_err(|error| match error {
                    RecvTimeoutError::Timeout => {
                        format!("{name} sent no \"{kind}\" in {PATIENCE:?}")
                    }
                    RecvTimeoutError::Disconnected => {
                        format!("{name} ended before it sent \"{kind}\"")
                    }
                })?;
            let message: Value = serde_json::from_str(&line)
                .map_err(|_| format!("{name} sent what is not JSON: {line}"))?;
            if message["type"] == kind {
                return Ok(message);
            } else if message["type"] == "error" {
                return Err(format!("{name} reports an error: {}", message["reason"]).into());
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.send(json!({ "type": "quit" }));
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
