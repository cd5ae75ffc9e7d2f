//! The bot's own wasm module, which `www/bot-worker.js` drives.
//!
//! The exports take and give only numbers, so they need none of wasm-bindgen's glue. One compiled module can then be
//! posted to a worker that loads nothing else, and be instantiated again after a trap.

fn main() {}

#[cfg(target_arch = "wasm32")]
mod exports {
    use brickfall::job::{Job, Reply};
    use std::cell::RefCell;
    use wasm_bindgen::prelude::*;

    thread_local! {
        /// A request on its way in, or a reply on its way out.
        static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
        static JOBS: RefCell<Vec<(u32, Job)>> = const { RefCell::new(Vec::new()) };
    }

    /// Makes the text `length` bytes long, and gives its address.
    #[wasm_bindgen]
    pub fn text(length: usize) -> usize {
        TEXT.with_borrow_mut(|text| {
            text.resize(length, 0);
            text.as_mut_ptr().expose_provenance()
        })
    }

    /// The length of the text.
    #[wasm_bindgen]
    pub fn length() -> usize {
        TEXT.with_borrow(Vec::len)
    }

    /// Takes the text as the request of a new job.
    #[wasm_bindgen]
    pub fn begin(id: u32) {
        let job = Job::new(str::from_utf8(&TEXT.take()).unwrap_or_default());
        JOBS.with_borrow_mut(|jobs| jobs.push((id, job)));
    }

    /// Works on a job for a moment. Gives 0 for no news, 1 when the text is its progress, and 2 when it is its answer.
    #[wasm_bindgen]
    pub fn step(id: u32) -> u8 {
        let reply = JOBS.with_borrow_mut(|jobs| {
            let job = jobs.iter_mut().find(|job| job.0 == id);
            job.map_or(Reply::Done(String::new()), |job| job.1.step())
        });
        let (status, text) = match reply {
            Reply::Working => return 0,
            Reply::Progress(percent) => (1, percent.to_string()),
            Reply::Done(text) => (2, text),
        };
        TEXT.set(text.into_bytes());
        status
    }

    /// Frees a job, finished or not.
    #[wasm_bindgen]
    pub fn end(id: u32) {
        JOBS.with_borrow_mut(|jobs| jobs.retain(|job| job.0 != id));
    }
}
