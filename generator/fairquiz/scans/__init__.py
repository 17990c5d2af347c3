"""Reading scanned and photographed papers."""
