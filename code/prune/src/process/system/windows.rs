//! Ctrl-C, jobs, and what a process has used, on Windows.

#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::{io, mem, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::Globalization::GetACP;
use windows_sys::Win32::System::Diagnostics::Debug as errors;
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::child::Usage;

#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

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
        0xc000_0005 => Some("address"),
        0xc000_00fd => Some("stack"),
        0xc000_0094 => Some("division"),
        0xc000_0409 | 0xc000_0374 => Some("abort"),
        0xc000_001d => Some("trap"),
        0xc000_0135 => Some("library"),
        9009 => Some("not-found"),
        _ => None,
    }
}

/// A job ends with `prune`, however that ends, so only the folder is left to remove.
pub struct Janitor(PathBuf);

impl Janitor {
    pub fn start(root: &Path) -> io::Result<Self> {
        Ok(Self(root.to_owned()))
    }

    pub fn note(&mut self, _: u32, _: bool) {}

    pub fn finish(self) {
        std::fs::remove_dir_all(self.0).ok();
    }
}

/// A program, in a job that counts and ends all that it starts: `py` does nothing but start Python.
pub struct Group {
    pub child: Child,
    job: OwnedHandle,
}

impl Group {
    /// It is in its job before it runs. Its stack was set when it was linked.
    pub fn start(mut command: Command, _stack: u64) -> io::Result<Self> {
        // SAFETY: the first call gives null or a handle that nothing else owns, the handles are open,
        // and the structure is plain numbers of the size that is stated.
        unsafe {
            let job =
                HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(ptr::null(), ptr::null()));
            let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
            let mut limits: jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION = mem::zeroed();
            limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
            let (class, size) =
                (jobs::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                class,
                (&raw const limits).cast(),
                size,
            );
            let mut child =
                command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
            if jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) == 0 {
                let error = io::Error::last_os_error();
                return child.kill().and(Err(error));
            }
            NtResumeProcess(child.as_raw_handle());
            Ok(Self { child, job })
        }
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.job.as_raw_handle(), 1) };
        self.child.wait().ok();
    }

    /// A call that fails leaves its figures at zero.
    pub fn sample(&self) -> Usage {
        let job = self.job.as_raw_handle();
        // SAFETY: the structures are plain numbers, and each call is told the size of its own.
        unsafe {
            let mut memory: PROCESS_MEMORY_COUNTERS = mem::zeroed();
            K32GetProcessMemoryInfo(
                self.child.as_raw_handle(),
                &mut memory,
                size_of_val(&memory) as u32,
            );
            let all: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
                query(job, jobs::JobObjectBasicAccountingInformation);
            let limits: jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
                query(job, jobs::JobObjectExtendedLimitInformation);
            // The job knows only the memory that was reserved, so it speaks for children alone.
            let children = if all.TotalProcesses > 1 { limits.PeakProcessMemoryUsed } else { 0 };
            let seconds = (all.TotalKernelTime + all.TotalUserTime) as f64 / 1e7;
            Usage { seconds, bytes: memory.PeakWorkingSetSize.max(children) as u64 }
        }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.child.try_wait()?.map(|status| (status, self.sample())))
    }
}

/// # Safety
/// `T` must be the structure that goes with `class`.
unsafe fn query<T>(job: std::os::windows::io::RawHandle, class: jobs::JOBOBJECTINFOCLASS) -> T {
    unsafe {
        let mut answer: T = mem::zeroed();
        let (into, size) = ((&raw mut answer).cast(), size_of::<T>() as u32);
        jobs::QueryInformationJobObject(job, class, into, size, ptr::null_mut());
        answer
    }
}
