"""Every refusal has one shape: `{"error": {"code", "message"}}`, beside any fields of its own."""

from fastapi import FastAPI, Request
from fastapi.encoders import jsonable_encoder
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from inkledger.errors import InkledgerError
from inkledger.home import file_failure
from inkledger.messages import say

_FAULTS_SHOWN = 20


class Problem(BaseModel):
    code: str
    message: str


class Refusal(BaseModel):
    error: Problem


def refusal(status: int, code: str, message: str, **fields: object) -> JSONResponse:
    printable = message.encode(errors="replace").decode()
    return JSONResponse(jsonable_encoder(fields) | {"error": {"code": code, "message": printable}}, status)


def answer(error: InkledgerError) -> JSONResponse:
    return refusal(error.http_status, error.code, str(error), **error.fields)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(InkledgerError)
    async def expected(_request: Request, error: InkledgerError) -> JSONResponse:
        return answer(error)

    @app.exception_handler(OSError)
    async def of_a_file(_request: Request, error: OSError) -> JSONResponse:
        return answer(file_failure(error))

    @app.exception_handler(Exception)
    async def unexpected(_request: Request, _error: Exception) -> JSONResponse:
        """The server logs it as well."""
        en = "This is a fault in Inkledger. What was saved is safe. Please report it, with what the server printed."
        zh = "这是墨账自身的故障，已保存的内容不受影响。请连同运行窗口里的输出一起反馈。"
        return refusal(500, "internal_error", say(en, zh))

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        # Without the values: one of them may be a key.
        first = error.errors()[:_FAULTS_SHOWN]
        faults = "; ".join(f"{'.'.join(str(part)[:80] for part in fault['loc'])}: {fault['msg']}" for fault in first)
        return refusal(422, "invalid_request", say(f"The request is not valid ({faults}).", f"请求有误（{faults}）。"))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        if isinstance(error.__cause__, InkledgerError):
            return answer(error.__cause__)
        what = f"{request.method} {request.url.path}: {error.detail}"
        message = say(f"{what}. /openapi.json lists the routes.", f"{what}。全部接口见 /openapi.json。")
        response = refusal(error.status_code, "no_such_route" if error.status_code > 400 else "bad_request", message)
        response.headers.update(error.headers or {})
        return response
