import{R as a,e as s,l as o,n as i}from"./chunk-YTMG2MSN.js";async function k({body:c,file:d},l,m){let t=document.createElement("div");t.className="printout worksheet";let e=t.attachShadow({mode:"open"});e.innerHTML=`<link rel="stylesheet" href="/static/worksheet.css">${c}`;let p=new Promise(r=>{Object.assign(e.firstElementChild,{onload:r,onerror:r})});document.body.prepend(t),await p;let n=new i,h=s`
<div class="sheet-body">
<p>${m}</p>
<button class="primary" autofocus @click=${()=>print()}>${o.trc("a button","Print it")}</button>
<button @click=${()=>a(d)}>${o.tr("Save it as a file")}</button>
</div>`;n.show(l,h),await n.closed,t.remove()}export{k as a};
