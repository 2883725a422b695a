"""Files in S3-style storage. They are never linked to: each passes through Outfall's own checks."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import Any
from uuid import uuid4

import boto3
import botocore.session
from boto3.s3.transfer import TransferConfig
from botocore import UNSIGNED
from botocore.config import Config
from botocore.credentials import CredentialResolver
from botocore.exceptions import BotoCoreError, ClientError, SSLError
from django.core.files import File
from django.core.files.base import ContentFile
from storages.backends.s3 import S3Storage

from outfall.web.servers.storage import StorageFault

_IN_MEMORY_BYTES = 1024 * 1024
_REFUSALS = {
    "InvalidAccessKeyId": "does not know the access key",
    "SignatureDoesNotMatch": "refused the secret key",
    "NoSuchBucket": "has no bucket called {bucket}",
    "RequestTimeTooSkewed": "says that this machine's clock is wrong",
    "AuthorizationHeaderMalformed": "is in another region than the one named",
    "PermanentRedirect": "keeps the bucket {bucket} in another region",
    "AccessDenied": "does not let this key list, read, write and delete in the bucket {bucket}",
    "403": "refused the key",
}


class Bucket(S3Storage):  # type: ignore[misc]
    """Fails as a disk does, with an ``OSError``."""

    def __init__(self, **options: Any) -> None:
        config = Config(
            signature_version="s3v4",
            s3={"addressing_style": "path"},
            proxies={},
            connect_timeout=3,
            read_timeout=20,
            retries={"mode": "standard", "total_max_attempts": 2},
            max_pool_connections=16,
            # Many servers other than Amazon's refuse the newer checksums.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        one_part_at_a_time = TransferConfig(use_threads=False, preferred_transfer_client="classic")
        super().__init__(client_config=config, transfer_config=one_part_at_a_time, **options)

    @cached_property
    def connection(self) -> Any:
        """One for all threads, since each takes megabytes."""
        return self._connect(self.client_config)

    def _connect(self, config: Config) -> Any:
        # Left to itself, boto3 takes keys and settings from AWS_ variables, ~/.aws and a cloud's metadata service.
        known = botocore.session.Session.SESSION_VARIABLES
        variables = {name: (None, None, default, convert) for name, (_, _, default, convert) in known.items()}
        variables |= dict.fromkeys(["config_file", "credentials_file"], (None, None, os.devnull, None))
        core = botocore.session.Session(variables)
        core.register_component("credential_provider", CredentialResolver([]))
        session = boto3.Session(self.access_key, self.secret_key, region_name=self.region_name, botocore_session=core)
        return session.resource("s3", endpoint_url=self.endpoint_url, config=config)

    def check(self) -> None:
        """Asks for a listing, since the answer to HEAD has no body to say what is wrong."""
        with self._plainly():
            self.connection.meta.client.list_objects_v2(Bucket=self.bucket_name, Prefix=self.location, MaxKeys=1)

    def is_public(self) -> bool:
        """Writes a file, tries to read it with no key, and deletes it."""
        name = self.save(f"uploads/trial-{uuid4().hex}", ContentFile(b"Outfall tests its storage at each start."))
        try:
            stranger = self._connect(self.client_config.merge(Config(signature_version=UNSIGNED)))
            stranger.Object(self.bucket_name, self._normalize_name(name)).load()
        except (BotoCoreError, ClientError):
            return False
        finally:
            self.delete(name)
        return True

    def _open(self, name: str, mode: str = "rb") -> "File[bytes]":
        """Fetched at once, so that a fault comes before a download has begun. A large file waits on disk."""
        with self._plainly(), ExitStack() as on_failure:
            copy = on_failure.enter_context(SpooledTemporaryFile(_IN_MEMORY_BYTES))
            with closing(self.bucket.Object(self._normalize_name(name)).get()["Body"]) as body:
                copyfileobj(body, copy)
            on_failure.pop_all()
        copy.seek(0)
        return File(copy, name)

    def _save(self, name: str, content: "File[bytes]") -> str:
        with self._plainly():
            return str(super()._save(name, content))

    def delete(self, name: str) -> None:
        with self._plainly():
            super().delete(name)

    def exists(self, name: str) -> bool:
        with self._plainly():
            return bool(super().exists(name))

    def size(self, name: str) -> int:
        with self._plainly():
            return int(super().size(name))

    def listdir(self, name: str) -> Any:
        with self._plainly():
            return super().listdir(name)

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        """The server's own words are left out, since they may repeat the key."""
        try:
            yield
        except ClientError as error:
            code = error.response.get("Error", {}).get("Code", "")
            if code == "NoSuchKey":
                raise FileNotFoundError(errno.ENOENT, "The storage has no such file") from None
            status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode")
            raise self._fault(_REFUSALS.get(code, f"answered with error {status}")) from None
        except SSLError:
            raise self._fault("has no certificate that this machine trusts") from None
        except BotoCoreError:
            raise self._fault("does not answer") from None

    def _fault(self, cause: str) -> StorageFault:
        return StorageFault(errno.EIO, f"The storage at {self.endpoint_url} {cause.format(bucket=self.bucket_name)}")
