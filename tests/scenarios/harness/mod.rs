//! A browser tab, as far as the app can tell. The fuzz targets use it too.

mod hands;
mod memory;
mod screen;
mod storage;
mod tab;

pub use memory::Budget;
pub use screen::Screen;
pub use storage::Storage;
pub use tab::{Bot, Tab};
