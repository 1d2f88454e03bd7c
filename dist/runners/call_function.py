"""Calls the functions of a Python project for Thrice, one at a time. It needs only the standard library.

Usage: python call_function.py FILE#FUNCTION...

Requests arrive on standard input and their outcomes leave on standard output, one JSON object a line.
src/agent/processes/worker.ts describes them. Whatever the project prints goes to standard error.
"""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import functools
import importlib
import importlib.util
import inspect
import json
import os
import queue
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Awaitable, Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

# Thrice's own files leave no cache beside them, whereas the project's do as they always would.
WRITES_NO_CACHE, sys.dont_write_bytecode = bool(sys.flags.dont_write_bytecode), True

from replies import UnknownReply, drain, read_reply, to_json

Message = dict[str, Any]

RUNNERS = Path(__file__).parent
LIBRARIES = (str(RUNNERS), sysconfig.get_path("stdlib"), "<frozen ")
POLL_SECONDS = 0.005


class Channel:
    """Takes standard input and output away from the project, so that its prints and reads do no harm."""

    def __init__(self) -> None:
        self.input = os.fdopen(os.dup(0), "rb")
        self._output = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)

    def send(self, text: str) -> None:
        # The first newline ends anything that the interpreter printed while it started.
        self._output.write(f"\n{text}\n".encode(errors="backslashreplace"))
        self._output.flush()

    def close(self) -> None:
        self.input.close()
        self._output.close()


class Runner:
    """Everything runs on the main thread. The event loop lasts, and runs only while there is something to await."""

    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.loop = asyncio.new_event_loop()
        self.earlier_work: set[object] = set()
        asyncio.set_event_loop(self.loop)

    def serve(self) -> None:
        while line := self.next_line():
            request, started, cpu_before = json.loads(line), time.perf_counter_ns(), time.process_time_ns()
            try:
                outcome = self.settle(request["settle_ms"]) if "settle_ms" in request else self.call(request)
                elapsed, cpu = time.perf_counter_ns() - started, time.process_time_ns() - cpu_before
                text = to_json({**outcome, "elapsed": elapsed // 1000, "cpu": cpu // 1000, "memory": memory()})
            except UnknownReply as unknown:
                text = json.dumps({"returned": str(unknown)})
            except BaseException as error:  # noqa: BLE001 - Even sys.exit() fails only this call.
                text = json.dumps(describe(error))
            self.channel.send(text)

    def next_line(self) -> bytes:
        """Tasks that the project left in the background go on while there is no request."""
        read = self.channel.input.readline
        if self.tasks():
            reading = self.loop.run_in_executor(None, read)
            while not reading.done():
                with contextlib.suppress(SystemExit):
                    self.loop.run_until_complete(reading)
            return reading.result()
        return read()

    def call(self, request: Message) -> Message:
        context = contextvars.copy_context()
        if "traceparent" in request:
            context.run(enter_trace, request["traceparent"])
        if request.get("traced"):
            self.earlier_work = self.work()
        value = context.run(self.invoke, request)
        return {} if request.get("discards") else {"value": value}

    def invoke(self, request: Message) -> Any:
        value = caller_of(request["target"])(request["input"], request.get("context"))
        if "context" not in request:
            return self.wait_for(value) if inspect.isawaitable(value) else value
        if isinstance(value, str):
            return value
        return self.wait_for(read_reply(drain(value)))

    def wait_for(self, awaitable: Awaitable[Any]) -> Any:
        if self.loop.is_closed():
            self.loop = asyncio.new_event_loop()
        task = asyncio.ensure_future(awaitable, loop=self.loop)
        try:
            return self.loop.run_until_complete(task)
        finally:
            task.cancel()

    def settle(self, limit_ms: float) -> Message:
        """Waits for the work that the turn left in the background, and then exports its spans."""
        deadline = time.monotonic() + limit_ms / 1000
        # A thread that has just been handed some work needs a moment to show it.
        time.sleep(0.001)
        while (busy := bool(self.work() - self.earlier_work)) and time.monotonic() < deadline:
            self.wait_for(asyncio.sleep(POLL_SECONDS))
        flush_spans()
        return {"busy": busy}

    def tasks(self) -> set[object]:
        timers = [timer for timer in getattr(self.loop, "_scheduled", ()) if not timer.cancelled()]
        return {*asyncio.all_tasks(self.loop), *timers}

    def work(self) -> set[object]:
        frames = sys._current_frames()
        others = (thread for thread in threading.enumerate() if thread is not threading.main_thread())
        threads = {one for one in others if isinstance(one, threading.Timer) or is_working(frames.get(one.ident))}
        return threads | self.tasks()


def is_working(frame: FrameType | None) -> bool:
    """Whether a thread is in the project's own code, and is not waiting there for something to do."""
    while frame and frame.f_code is not queue.Queue.get.__code__:
        if not is_library(frame.f_code.co_filename):
            return True
        frame = frame.f_back
    return False


def is_library(path: str) -> bool:
    return path.startswith(LIBRARIES) or "site-packages" in path or "dist-packages" in path


def main(targets: list[str], objection: Callable[[], str | None] = lambda: None) -> None:
    """`objection` says why this process, now that it has imported the project, should not have been forked."""
    runner = Runner(Channel())
    prepare_imports(targets)
    outcome = load_all(targets)
    runner.channel.send(json.dumps({**outcome, "unforkable": objection()}))
    if "ready" in outcome:
        runner.serve()
    # Threads that the project started must not keep the process alive.
    os._exit(0)


def load_all(targets: list[str]) -> Message:
    functions: list[str] = []
    for target in targets:
        file, name = split(target)
        try:
            module = load(file)
        except BaseException as error:  # noqa: BLE001 - A module may also call sys.exit().
            return {"target": target, **describe(error)}
        functions = [key for key, value in vars(module).items() if inspect.isfunction(value)]
        if name and not callable(find(target)):
            return {"target": target, "functions": functions}
    return {"ready": True, "functions": functions, "memory": memory()}


def split(target: str) -> tuple[Path, str]:
    file, _, name = target.rpartition("#")
    return Path(file), name


def find(target: str) -> Any:
    file, name = split(target)
    return functools.reduce(lambda holder, key: getattr(holder, key, None), name.split("."), load(file))


def top_of(file: Path) -> Path:
    top = file.parent
    while (top / "__init__.py").exists():
        top = top.parent
    return top


def prepare_imports(targets: list[str]) -> None:
    """Lets each file find its neighbours, its package and the working directory, and nothing of Thrice's."""
    files = [split(target)[0] for target in targets]
    sys.argv, sys.dont_write_bytecode = [str(files[0])], WRITES_NO_CACHE
    installed = [path for path in sys.path if Path(path) != RUNNERS]
    # Inside a package the neighbours come last, since they may have the names of libraries.
    folders = [*map(top_of, files), os.getcwd(), *installed, *(file.parent for file in files)]
    sys.path[:] = dict.fromkeys(map(str, folders))
    for own in RUNNERS.glob("*.py"):
        if getattr(sys.modules.get(own.stem), "__file__", None) == str(own):
            del sys.modules[own.stem]


@functools.cache
def load(file: Path) -> ModuleType:
    """Imports the file once, whichever name it goes by, so that a hook and the agent share its objects."""
    for module in list(sys.modules.values()):
        if type(module) is ModuleType and vars(module).get("__file__") == str(file):
            return module
    top = top_of(file)
    if top != file.parent:
        module = importlib.import_module(dotted_name(file, top))
    else:
        # A folder without __init__.py is a package too, in which relative imports work.
        name = dotted_name(file, Path.cwd()) if Path.cwd() in file.parents else file.stem
        spec = importlib.util.spec_from_file_location(name, file)
        module = importlib.util.module_from_spec(spec)
        sys.modules.setdefault(name, module)
        spec.loader.exec_module(module)
    is_name_free = file.stem.isidentifier() and file.stem not in sys.modules
    if is_name_free and getattr(importlib.util.find_spec(file.stem), "origin", None) == str(file):
        sys.modules[file.stem] = module
    return module


def dotted_name(file: Path, top: Path) -> str:
    return ".".join(file.relative_to(top).with_suffix("").parts).removesuffix(".__init__")


@functools.cache
def caller_of(target: str) -> Callable[[Any, Message | None], Any]:
    """Passes the context to a parameter of that name, or to a second one that has no default."""
    function = find(target)
    parameters = list(inspect.signature(function).parameters.values())
    if not parameters:
        return lambda _input, _context: function()
    if any(one.name == "context" and one.kind != one.POSITIONAL_ONLY for one in parameters[1:]):
        return lambda text, context: function(text, context=context)
    if any(one.kind <= one.POSITIONAL_OR_KEYWORD and one.default is one.empty for one in parameters[1:]):
        return function
    return lambda text, _context: function(text)


def enter_trace(traceparent: str) -> None:
    """Makes the turn's trace the parent of the spans that the call starts."""
    if "opentelemetry" not in sys.modules:
        return
    with contextlib.suppress(ImportError):
        from opentelemetry import context
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        context.attach(TraceContextTextMapPropagator().extract({"traceparent": traceparent}))


def flush_spans() -> None:
    """Empties LangSmith's queue, the global provider, and the batch processors of any other, which have a thread each."""
    if client := getattr(sys.modules.get("langsmith.run_trees"), "_CLIENT", None):
        client.flush()
    trace = sys.modules.get("opentelemetry.trace")
    workers = (getattr(one, "_target", None) for one in threading.enumerate() if one.name.startswith("OtelBatchSpan"))
    for holder in (trace and trace.get_tracer_provider(), *(getattr(one, "__self__", None) for one in workers)):
        if hasattr(holder, "force_flush"):
            holder.force_flush()


def describe(error: BaseException) -> Message:
    lines = traceback.format_exception(type(error), error, error.__traceback__)
    own = [line for line in lines if not line.startswith((f'  File "{RUNNERS}', '  File "<frozen '))]
    return {"error": f"{type(error).__name__}: {error}", "traceback": "".join(own), "http": response_behind(error)}


def response_behind(error: BaseException | None, depth: int = 0) -> Message | None:
    """The status and headers of the HTTP response that an SDK raised this error for, or one that it wraps."""
    if error is None or depth > 10:
        return None
    inner = response_behind(error.__cause__ or next(iter(getattr(error, "exceptions", ())), None), depth + 1)
    response = getattr(error, "response", None)
    aws = response.get("ResponseMetadata", {}) if isinstance(response, dict) else {}
    statuses = [getattr(one, key, None) for one in (error, response) for key in ("status_code", "status", "code")]
    status = next((one for one in (*statuses, aws.get("HTTPStatusCode")) if isinstance(one, int)), None)
    if inner or status is None:
        return inner
    headers = getattr(response, "headers", None) or aws.get("HTTPHeaders") or {}
    return {"status": status, "headers": {key: headers.get(key) for key in ("retry-after", "retry-after-ms") if key in headers}}


def memory() -> int | None:
    """The most bytes that this process has held."""
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


if __name__ == "__main__":
    main(sys.argv[1:])
