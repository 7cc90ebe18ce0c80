//! Turns Command+Q, and Quit in the Dock, into a request to close the window.
//!
//! minifb's menu tells AppKit to terminate, which ends the process before a program can save.

use std::cell::Cell;

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply};

define_class!(
    /// The application's delegate. Its one variable says whether the user has asked to quit.
    // SAFETY: `NSObject` asks nothing of its subclasses, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Cell<bool>]
    pub struct QuitCatcher;

    // SAFETY: the protocol asks nothing that `NSObject` does not give.
    unsafe impl NSObjectProtocol for QuitCatcher {}

    // SAFETY: the method has the signature that the protocol declares.
    unsafe impl NSApplicationDelegate for QuitCatcher {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            self.ivars().set(true);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

impl QuitCatcher {
    /// Catches requests to quit for as long as the result is kept.
    pub fn install(main_thread: MainThreadMarker) -> Retained<Self> {
        let allocated = Self::alloc(main_thread).set_ivars(Cell::new(false));
        // SAFETY: this is `NSObject`'s own initialiser.
        let catcher: Retained<Self> = unsafe { msg_send![super(allocated), init] };
        let application = NSApplication::sharedApplication(main_thread);
        application.setDelegate(Some(ProtocolObject::from_ref(&*catcher)));
        catcher
    }

    pub fn was_asked(&self) -> bool {
        self.ivars().get()
    }
}
