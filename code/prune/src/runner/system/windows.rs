//! Ctrl-C, and what a process has used, on Windows.

#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{io, mem, ptr};

use process_wrap::std::ChildWrapper;
use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::Globalization::GetACP;
use windows_sys::Win32::System::Diagnostics::Debug as errors;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleA, GetProcAddress};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::GetProcessTimes;
use windows_sys::core::s;

use super::child::{ABORT, BAD_ADDRESS, DIVISION, TRAP, Usage};

pub fn on_interruption(handler: fn()) -> io::Result<()> {
    // Children inherit this. Without it, each crash would wait on a dialog.
    // SAFETY: it takes a number and gives one.
    unsafe { errors::SetErrorMode(errors::SEM_FAILCRITICALERRORS | errors::SEM_NOGPFAULTERRORBOX) };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

/// What a program writes in, unless it is told otherwise: CP949 on a Korean Windows.
pub fn encoding() -> &'static encoding_rs::Encoding {
    // SAFETY: it takes nothing and gives a number.
    codepage::to_encoding(unsafe { GetACP() } as u16).unwrap_or(encoding_rs::UTF_8)
}

pub fn cause(status: ExitStatus) -> Option<&'static str> {
    match status.code()? as u32 {
        0xc000_0005 => Some(BAD_ADDRESS),
        0xc000_00fd => {
            Some("a stack overflow: the recursion is too deep, or a local array too large")
        }
        0xc000_0094 => Some(DIVISION),
        0xc000_0409 | 0xc000_0374 => Some(ABORT),
        0xc000_001d => Some(TRAP),
        0xc000_0135 => {
            Some("a missing DLL: put the compiler's folder on PATH, or link with -static")
        }
        9009 => Some("which means that the command was not found; Python is started with `py`"),
        _ => None,
    }
}

/// The job counts what the program starts: `py` does nothing but start Python.
pub struct Meter {
    process: Option<OwnedHandle>,
    job: Option<OwnedHandle>,
    /// Set under Wine, which gives the caller's own time for any process.
    wall_clock: Option<Instant>,
}

impl Meter {
    pub fn new(child: &dyn ChildWrapper) -> Self {
        let process = child.process_handle().and_then(|handle| handle.try_clone_to_owned().ok());
        // SAFETY: the call gives null or a handle that nothing else owns.
        let job = unsafe {
            HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(ptr::null(), ptr::null()))
        };
        let job = OwnedHandle::try_from(job).ok();
        if let (Some(job), Some(process)) = (&job, &process) {
            // SAFETY: both handles are open.
            unsafe { jobs::AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) };
        }
        // SAFETY: both names end in a zero, and every process has ntdll.
        let wine = unsafe { GetProcAddress(GetModuleHandleA(s!("ntdll")), s!("wine_get_version")) };
        Self { process, job, wall_clock: wine.map(|_| Instant::now()) }
    }

    /// A call that fails leaves its figures at zero.
    pub fn sample(&self) -> Usage {
        let [process, job] = [&self.process, &self.job]
            .map(|it| it.as_ref().map_or(ptr::null_mut(), |it| it.as_raw_handle()));
        // SAFETY: the structures are plain numbers, and each call is told the size of its own.
        unsafe {
            let [mut created, mut exited, mut kernel, mut user]: [FILETIME; 4] = mem::zeroed();
            GetProcessTimes(process, &mut created, &mut exited, &mut kernel, &mut user);
            let mut memory: PROCESS_MEMORY_COUNTERS = mem::zeroed();
            K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32);
            let all: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
                query(job, jobs::JobObjectBasicAccountingInformation);
            let limits: jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
                query(job, jobs::JobObjectExtendedLimitInformation);

            let ticks =
                |of: FILETIME| u64::from(of.dwHighDateTime) << 32 | u64::from(of.dwLowDateTime);
            let ticks =
                (ticks(kernel) + ticks(user)).max((all.TotalKernelTime + all.TotalUserTime) as u64);
            // The job knows only the memory that was reserved, so it speaks for children alone.
            let children = if all.TotalProcesses > 1 { limits.PeakProcessMemoryUsed } else { 0 };
            let bytes = memory.PeakWorkingSetSize.max(children) as u64;
            let time = self.wall_clock.map_or(Duration::from_nanos(100 * ticks), |it| it.elapsed());
            Usage { time, bytes }
        }
    }

    pub fn try_wait(
        &self,
        child: &mut dyn ChildWrapper,
    ) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(child.inner_mut().try_wait()?.map(|status| (status, self.sample())))
    }
}

/// # Safety
/// `T` must be the structure that goes with `class`.
unsafe fn query<T>(job: std::os::windows::io::RawHandle, class: jobs::JOBOBJECTINFOCLASS) -> T {
    unsafe {
        let mut answer: T = mem::zeroed();
        let (into, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        if !job.is_null() {
            jobs::QueryInformationJobObject(job, class, into, size, ptr::null_mut());
        }
        answer
    }
}
