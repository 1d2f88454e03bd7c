"""Pydantic AI with a tracer provider that is not the global one, and that would hold its spans for a minute."""

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from pydantic_ai import Agent, InstrumentationSettings
from with_pydantic_ai import answer

__all__ = ["answer"]

provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(), schedule_delay_millis=60_000))
Agent.instrument_all(InstrumentationSettings(tracer_provider=provider))
